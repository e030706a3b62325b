//! Hands JavaScript's calls to `gridlex_calls`. `src/engine.ts` is the other side.
#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gridlex::Cancel;
use gridlex_calls::{Attachment, Host, Output};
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
        let progress = Arc::new(|done, total| {
            current_hooks().inspect(|hooks| hooks.progress(done as f64, total as f64));
        });
        let outer = HOOKS.replace(hooks);
        let reply =
            gridlex_calls::call(name, args, self.0, &Host { name: camel_case, cancel, progress });
        HOOKS.set(outer);
        let missing = MISSING.take();
        if !missing.is_empty() {
            return object([(
                "missing",
                Array::from_iter(missing.into_iter().map(JsValue::from)).into(),
            )]);
        }
        let result = match reply.output {
            Err(fault) => ("fault", fault.0.into()),
            Ok(Output::Json(lines)) => ("json", lines.into()),
            Ok(Output::Text(text)) => ("value", text.into()),
            Ok(Output::Bytes(bytes)) => ("value", Uint8Array::from(&bytes[..]).into()),
            Ok(Output::Dictionary(dictionary)) => ("value", Dictionary(dictionary).into()),
            Ok(Output::Totals(counts, scores)) => (
                "value",
                object([("counts", numbers(&counts)), ("scores", numbers(&scores))]).into(),
            ),
        };
        object([result, ("notes", reply.notes.into())])
    }
}

fn current_hooks() -> Option<Hooks> {
    HOOKS.with_borrow(Clone::clone)
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

fn numbers(values: &[u64]) -> JsValue {
    let values = Vec::from_iter(values.iter().map(|&value| value as f64));
    Array::from(&Float64Array::from(&values[..])).into()
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object
}
