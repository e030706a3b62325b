//! Hands JavaScript's calls to `gridlex::commands`. `src/engine.ts` is the other side.
#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gridlex::Cancel;
use gridlex::commands::{self, Attachment, FrontEnd, Progress, Returned};
use js_sys::{Array, Float64Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Neither of its methods throws.
    #[derive(Clone)]
    pub type Hooks;
    #[wasm_bindgen(method, js_name = isCancelled)]
    fn is_cancelled(this: &Hooks) -> bool;
    #[wasm_bindgen(method)]
    fn progress(this: &Hooks, done: f64, total: f64);
}

thread_local! {
    static FETCHED: RefCell<BTreeMap<String, &'static [u8]>> = RefCell::default();
    /// The files that the present call has asked for in vain.
    static MISSING: RefCell<BTreeSet<&'static str>> = RefCell::default();
    /// Those of the present call. The library wants callbacks that can be sent, and these cannot.
    static HOOKS: RefCell<Option<Hooks>> = RefCell::default();
}

#[wasm_bindgen(start)]
fn start() {
    gridlex::SUPPLIER.get_or_init(|| fetched);
}

fn fetched(path: &'static str) -> Option<&'static [u8]> {
    let bytes = FETCHED.with_borrow(|files| files.get(path).copied());
    MISSING.with_borrow_mut(|missing| missing.extend(bytes.is_none().then_some(path)));
    bytes
}

/// Takes a file that a reply has named as missing, and keeps it for good.
#[wasm_bindgen]
pub fn supply(path: String, bytes: Vec<u8>) {
    FETCHED.with_borrow_mut(|files| {
        files.entry(path).or_insert_with(|| bytes.leak());
    });
}

#[wasm_bindgen]
pub struct Dictionary(gridlex::Dictionary);

#[wasm_bindgen]
#[derive(Default)]
pub struct Call(Vec<Attachment>);

#[wasm_bindgen]
impl Call {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = attachFile)]
    pub fn attach_file(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push(Attachment::File { name, bytes });
    }

    #[wasm_bindgen(js_name = attachDictionary)]
    pub fn attach_dictionary(&mut self, dictionary: &Dictionary) {
        self.0.push(Attachment::Dictionary(dictionary.0.clone()));
    }

    /// Gives `missing` alone, or `notes` with one of `fault`, `json` and `value`.
    pub fn run(self, name: &str, args: &str, hooks: Option<Hooks>) -> Object {
        let cancel = match hooks {
            Some(_) => Cancel::when(|| current_hooks().is_some_and(|hooks| hooks.is_cancelled())),
            None => Cancel::default(),
        };
        let progress = |Progress { done, total, .. }: Progress| {
            current_hooks().inspect(|hooks| hooks.progress(done as f64, total.unwrap_or(0) as f64));
        };
        let outer = HOOKS.replace(hooks);
        let hooks = commands::Hooks::new(cancel, progress);
        let reply = commands::call(name, args, self.0, FrontEnd::JavaScript, hooks);
        HOOKS.set(outer);
        let missing = MISSING.take();
        if !missing.is_empty() {
            return object([(
                "missing",
                Array::from_iter(missing.into_iter().map(JsValue::from)).into(),
            )]);
        }
        let notes = Array::from_iter(reply.notes.iter().map(|note| JsValue::from(note.to_json())));
        let result = match reply.result {
            Err(fault) => ("fault", fault.to_json().into()),
            Ok(Returned::Json(lines)) => ("json", lines.into()),
            Ok(Returned::Text(text)) => ("value", text.into()),
            Ok(Returned::Bytes(bytes)) => ("value", Uint8Array::from(&bytes[..]).into()),
            Ok(Returned::Dictionary(dictionary)) => ("value", Dictionary(dictionary).into()),
            Ok(Returned::Totals(totals)) => {
                let counts = numbers(totals.iter().map(|totals| totals.count as f64));
                let scores = numbers(totals.iter().map(|totals| totals.score as f64));
                ("value", object([("counts", counts), ("scores", scores)]).into())
            }
        };
        object([result, ("notes", notes.into())])
    }
}

/// The package's build writes its types from this.
#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn schema() -> String {
    commands::schema(FrontEnd::JavaScript)
}

fn current_hooks() -> Option<Hooks> {
    HOOKS.with_borrow(Clone::clone)
}

fn numbers(values: impl Iterator<Item = f64>) -> JsValue {
    Array::from(&Float64Array::from(&Vec::from_iter(values)[..])).into()
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object
}
