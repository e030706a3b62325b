// How wide a text is, so that a style can shrink it to fit where it would otherwise break or spill.

const SIZE = 100;
const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `700 ${SIZE}px system-ui, sans-serif`;

/** In ems of the site's bold type. Small type is set a little wider, which this allows for. */
export const emsOf = (text: string): number => (1.05 * (ruler?.measureText(text).width ?? SIZE * text.length)) / SIZE;
