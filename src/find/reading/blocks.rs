//! Finding the runs of lines on a page that could be its grid.

use super::block::Block;
use super::row::{Case, Row, is_separator};

/// Whether a line is empty, a rule, a frame or a row of numbers.
pub(super) fn is_gap(line: &str) -> bool {
    !line.contains(char::is_alphabetic) || line.trim_start().starts_with("```")
}

fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// Whether a line has a space in each cell of a table's row, as a key writes a row of fillers.
/// However long the rows around it are, it does not part them.
fn is_erased_row(line: &str, above: &Row) -> bool {
    let has_space_cells = |delimiter: char| {
        line.split(delimiter).all(|cell| cell == " ")
            && line.split(delimiter).count() == above.line.split(delimiter).count()
    };
    line.len() > 1 && [',', ';'].into_iter().any(has_space_cells)
}

/// Whether no line between two rows has a letter.
fn are_neighbours(lines: &[&str], above: &Row, below: &Row) -> bool {
    lines[above.index + 1..below.index].iter().all(|line| is_gap(line))
}

/// The blocks whose tiles have spaces or delimiters between them.
pub(super) fn spaced<'t>(lines: &[&'t str]) -> Vec<Block<'t>> {
    let mut rows = Vec::<Row>::new();
    for (index, line) in lines.iter().enumerate() {
        let above = rows.last().filter(|above| is_erased_row(line, above));
        let erased = above.filter(|above| above.index + 1 == index).map(|it| it.erased_at(index));
        rows.extend(erased.or_else(|| Row::spaced(index, line)));
    }
    let touch = |above: &Row, below: &Row| {
        are_neighbours(lines, above, below)
            && !lines[above.index + 1..below.index].iter().any(|line| is_blank(line))
    };
    let mut blocks = Vec::<Block>::new();
    for mut block in rows.chunk_by(touch).filter_map(trimmed) {
        block.take_off_labels(lines);
        block.take_off_overhangs();
        blocks.push(block);
    }
    let blocks = join_double_spaced(blocks, lines);
    let mut joined = Vec::<Block>::new();
    for block in blocks {
        match joined.last_mut().filter(|above| continues(above, &block, lines)) {
            Some(above) => append(above, block, lines),
            None => joined.push(block),
        }
    }
    joined
}

/// The rows without any at the top or the bottom that are more likely text, or a rule.
fn trimmed<'t>(rows: &[Row<'t>]) -> Option<Block<'t>> {
    let whole = Block::new(rows.to_vec());
    let (width, alike) = whole.usual_width();
    let is_rectangle = 2 * alike > rows.len();
    let is_row = |row: &Row| match row.has_text_beside() {
        _ if row.is_erased => false,
        _ if !row.has_letters() => row.is_written_holes() && row.width() == width,
        // Entries of one letter may follow the grid.
        false if row.width() == 1 => {
            rows.iter().any(|other| other.width() > 1 && other.width() != width) || width < 3
        }
        false => true,
        true if is_rectangle => row.width() + 1 >= width && row.width() > 1,
        true => row.stands_clear,
    };
    let first = rows.iter().position(is_row)?;
    let last = rows.iter().rposition(is_row)?;
    let block = if last + 1 - first == rows.len() { whole } else { whole.part(first..last + 1) };
    let is_text = block.height() == 1 && block.rows[0].has_text_beside();
    (!is_text && block.rows.iter().any(Row::has_letters)).then_some(block)
}

/// Makes one block of lone rows that have only empty lines between them.
fn join_double_spaced<'t>(blocks: Vec<Block<'t>>, lines: &[&str]) -> Vec<Block<'t>> {
    let are_lone = |above: &Block, below: &Block| {
        above.height() + below.height() == 2
            && are_neighbours(lines, &above.rows[0], &below.rows[0])
    };
    let mut joined = Vec::new();
    for run in blocks.chunk_by(are_lone) {
        if run.len() < 3 {
            joined.extend_from_slice(run);
            continue;
        }
        let width = |block: &Block| block.rows[0].width();
        let is_title = run[1..].iter().all(|it| width(it) == width(&run[1]))
            && width(&run[0]).abs_diff(width(&run[1])) > 1;
        let rows = run[usize::from(is_title)..].iter().map(|block| block.rows[0].clone());
        joined.push(Block::new(rows.collect()));
    }
    joined
}

/// Whether only a stray empty line parts two blocks. Between two whole grids it is no stray.
fn continues(above: &Block, below: &Block, lines: &[&str]) -> bool {
    let (width, _) = above.usual_width();
    let heights = [above.height(), below.height()];
    let is_whole = |height: &usize| *height > 2 && height + 1 >= width;
    let are_two = heights.iter().all(|&height| height > 1) && heights.iter().any(is_whole);
    are_neighbours(lines, &above.rows[above.height() - 1], &below.rows[0])
        && width == below.usual_width().0
        && (heights[0] + heights[1] == width || !are_two && !heights.contains(&width))
}

/// Adds the rows of `below`. A table's empty rows between the two are holes.
fn append<'t>(above: &mut Block<'t>, below: Block<'t>, lines: &[&'t str]) {
    let last = above.rows[above.height() - 1].clone();
    let is_empty_row = |&index: &usize| is_blank(lines[index]) && lines[index].contains([',', ';']);
    let empty_rows = (above.lines.end..below.lines.start).filter(is_empty_row);
    above.rows.extend(empty_rows.map(|index| last.erased_at(index)));
    above.lines.end = below.lines.end;
    above.rows.extend(below.rows);
}

/// The blocks whose tiles stand side by side. They may overlap, and many are parts of the bank.
pub(super) fn unspaced<'t>(lines: &[&'t str]) -> Vec<Block<'t>> {
    let row = |index: usize| Row::unspaced(index, lines[index]);
    let is_spelled_out = |row: &Row| row.width() > 1 && Row::spaced(row.index, row.line).is_some();
    let rows =
        (0..lines.len()).filter_map(row).filter(|row| !row.has_inner_gap() || !is_spelled_out(row));
    let rows = Vec::from_iter(rows);
    let mut blocks = Vec::new();
    let paragraphs = Vec::from_iter(rows.chunk_by(|above, below| above.index + 1 == below.index));
    for paragraph in &paragraphs {
        let mut rest = *paragraph;
        for same_case in paragraph.chunk_by(|above, below| above.case() == below.case()) {
            let block = Block::new(same_case.to_vec());
            if block.shape(false).is_none() {
                continue;
            }
            let start = rest.iter().position(|row| row.index == block.lines.start).unwrap_or(0);
            add_rectangles(&rest[..start], &mut blocks);
            rest = &rest[start + block.height()..];
            blocks.push(block);
        }
        add_rectangles(rest, &mut blocks);
    }
    let are_lone = |above: &&[Row], below: &&[Row]| {
        matches!((above, below), ([above], [below])
            if above.width() == below.width() && are_neighbours(lines, above, below))
    };
    let double_spaced = paragraphs.chunk_by(are_lone).filter(|run| run.len() > 2);
    blocks.extend(double_spaced.map(|run| Block::new(run.concat())));
    blocks.extend(with_bank_beside(lines));
    blocks.retain(|block| block.rows.iter().any(Row::has_letters));
    blocks
}

/// A wide gap, or the start of a remark.
const ROW_ENDS: [&str; 6] = ["  ", "\t", " <", " ←", " #", " //"];

/// The runs of lines that start with rows of one width, and go on after one of [`ROW_ENDS`].
fn with_bank_beside<'t>(lines: &[&'t str]) -> Vec<Block<'t>> {
    let row = |index: usize| {
        let line = lines[index];
        let text = line.trim_start();
        let end = ROW_ENDS.iter().filter_map(|gap| text.find(gap)).min().unwrap_or(text.len());
        let row = Row::unspaced(index, &text[..end]).filter(|row| !row.has_inner_gap())?;
        Some(Row { line, sides: ["", text[end..].trim()], ..row })
    };
    if !lines.iter().any(|line| ROW_ENDS.iter().any(|end| line.trim().contains(end))) {
        return Vec::new();
    }
    let rows = Vec::from_iter((0..lines.len()).filter_map(row));
    let are_alike = |above: &Row, below: &Row| {
        above.index + 1 == below.index
            && above.width() == below.width()
            && above.case() == below.case()
    };
    let runs = rows
        .chunk_by(are_alike)
        .filter(|run| run.len() > 2 && run.iter().any(Row::has_text_beside));
    runs.map(|run| Block::new(run.to_vec())).collect()
}

/// Adds each run of rows of one width, and each part of such a run that is in one case.
fn add_rectangles<'t>(rows: &[Row<'t>], blocks: &mut Vec<Block<'t>>) {
    let are_alike = |above: &Row, below: &Row| {
        above.width() == below.width() && !above.has_inner_gap() && !below.has_inner_gap()
    };
    for run in rows.chunk_by(are_alike) {
        // A phrase is no row, unless it is all that there is.
        if run[0].has_inner_gap() && (rows.len() > 1 || run[0].case() == Case::Capitalised) {
            continue;
        }
        let cases = Vec::from_iter(run.chunk_by(|above, below| above.case() == below.case()));
        let is_parted = (2..=3).contains(&cases.len())
            && cases.iter().all(|rows| rows[0].case() != Case::Mixed)
            && cases.iter().any(|rows| rows.len() > 1);
        if is_parted {
            blocks.extend(cases.into_iter().map(|rows| Block::new(rows.to_vec())));
        }
        blocks.push(Block::new(run.to_vec()));
    }
}
