//! The shape of the source, in every crate of the workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// The segments of a Rust path.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, and its path.
    imports: BTreeMap<String, Segments>,
    /// The paths in its `use` items, and any others that start with `crate` or `super`.
    paths: Vec<Segments>,
    hides_an_item: bool,
    /// What `path` attributes have named for the next `mod`.
    named_files: Vec<PathBuf>,
}

/// Every module by its path, whose first segment is its crate's folder. Unit tests are left out.
#[derive(Default)]
struct Modules(BTreeMap<Segments, Module>);

impl Modules {
    fn of_workspace() -> Self {
        let mut modules = Self::default();
        for folder in ["bindings", "crates", "dictionaries", "src"] {
            modules.add_crates_under(Path::new(folder));
        }
        assert!(modules.0.contains_key(&vec!["crates/base/src".to_owned(), "error".to_owned()]));
        modules
    }

    fn add_crates_under(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.ends_with("lib.rs") || path.ends_with("main.rs") {
                let name = folder.to_str().unwrap().replace('\\', "/");
                self.scan(&[name], folder, tokens_of(&path));
            } else if path.is_dir() && !path.ends_with("node_modules") {
                self.add_crates_under(&path);
            }
        }
    }

    /// Adds the module `name` and those below it, whose files are in `folder`.
    fn scan(&mut self, name: &[String], folder: &Path, tokens: TokenStream) {
        self.0.entry(name.to_vec()).or_default();
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            let module = self.0.get_mut(name).unwrap();
            rest = match (token, after) {
                (TokenTree::Ident(keyword), [TokenTree::Ident(child), body, after @ ..])
                    if keyword == "mod" =>
                {
                    let mut files = std::mem::take(&mut module.named_files);
                    let name = [name, &[child.to_string()]].concat();
                    let folder = folder.join(child.to_string());
                    if child == "tests" {
                        files.clear();
                    } else if let TokenTree::Group(inline) = body {
                        self.scan(&name, &folder, inline.stream());
                    } else {
                        files.extend([folder.with_extension("rs"), folder.join("mod.rs")]);
                    }
                    for file in files.iter().filter(|file| file.is_file()) {
                        self.scan(&name, &folder, tokens_of(file));
                    }
                    after
                }
                (TokenTree::Ident(word), [_, TokenTree::Literal(file), ..]) if word == "path" => {
                    module.named_files.push(folder.join(file.to_string().trim_matches('"')));
                    after
                }
                (TokenTree::Ident(word), _) if word == "use" => {
                    module.read_path(after, Vec::new(), true)
                }
                (TokenTree::Ident(word), _) if word == "crate" || word == "super" => {
                    module.read_path(rest, Vec::new(), false)
                }
                (TokenTree::Ident(word), [TokenTree::Group(arguments), ..]) if word == "doc" => {
                    module.hides_an_item |= arguments.to_string().contains("hidden");
                    after
                }
                (TokenTree::Group(group), _) => {
                    self.scan(name, folder, group.stream());
                    after
                }
                _ => after,
            };
        }
    }

    /// The module that defines what `path` names in `module`, following re-exports. For another
    /// crate's item, it is the last module on the way.
    fn home(&self, module: &[String], path: &[String]) -> Segments {
        let [first, rest @ ..] = path else { return module.to_vec() };
        let child = [module, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.home(&module[..1], rest),
            "super" => self.home(&module[..module.len() - 1], rest),
            "self" => self.home(module, rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            _ => match self.0[module].imports.get(first) {
                Some(import) if import[0] != *first => self.home(module, &[import, rest].concat()),
                _ => module.to_vec(),
            },
        }
    }

    /// Each pair of siblings where the first, or a module below it, uses the second.
    fn dependencies(&self) -> BTreeSet<(String, String)> {
        let mut pairs = BTreeSet::new();
        for (user, module) in &self.0 {
            for used in module.paths.iter().map(|path| self.home(user, path)) {
                if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
                    pairs.insert((user[..=fork].join("::"), used[..=fork].join("::")));
                }
            }
        }
        pairs
    }

    /// The dependencies that are part of a cycle.
    fn cycles(&self) -> Vec<String> {
        let pairs = self.dependencies();
        let leads_back = |(user, used): &&(String, String)| {
            let mut seen = BTreeSet::new();
            let mut pending = vec![used];
            while let Some(module) = pending.pop() {
                if seen.insert(module) {
                    pending.extend(pairs.iter().filter(|pair| pair.0 == *module).map(|it| &it.1));
                }
            }
            seen.contains(user)
        };
        pairs.iter().filter(leads_back).map(|(user, used)| format!("{user} uses {used}")).collect()
    }
}

impl Module {
    /// Reads a path or a tree of them, which continues `path`. Returns the tokens after it.
    fn read_path<'a>(
        &mut self,
        mut tokens: &'a [TokenTree],
        mut path: Segments,
        is_import: bool,
    ) -> &'a [TokenTree] {
        while let [TokenTree::Ident(segment), TokenTree::Punct(colon), _, rest @ ..] = tokens
            && colon.as_char() == ':'
        {
            path.push(segment.to_string());
            tokens = rest;
        }
        match tokens {
            [TokenTree::Group(branches), ..] if is_import => {
                let branches: Vec<_> = branches.stream().into_iter().collect();
                for branch in branches.split(|token| token.to_string() == ",") {
                    self.read_path(branch, path.clone(), true);
                }
            }
            [last, rest @ ..] => {
                path.push(last.to_string());
                if is_import {
                    let name = match rest {
                        [keyword, alias, ..] if keyword.to_string() == "as" => alias,
                        _ => last,
                    };
                    self.imports.insert(name.to_string(), path.clone());
                }
                self.paths.push(path);
            }
            [] => return tokens,
        }
        &tokens[1..]
    }
}

fn tokens_of(file: &Path) -> TokenStream {
    let source = fs::read_to_string(file).unwrap_or_else(|cause| panic!("{file:?}: {cause}"));
    source.parse().unwrap()
}

#[test]
fn no_sibling_modules_use_each_other_in_a_circle() {
    let cycles = Modules::of_workspace().cycles();
    assert!(cycles.is_empty(), "these lie on cycles:\n{}", cycles.join("\n"));
}

#[test]
fn nothing_is_hidden_from_the_documentation() {
    let modules = Modules::of_workspace();
    let hiding = modules.0.iter().filter(|(_, module)| module.hides_an_item);
    let names: Vec<_> = hiding.map(|(name, _)| name.join("::")).collect();
    assert!(names.is_empty(), "these have #[doc(hidden)]:\n{}", names.join("\n"));
}

#[test]
fn a_cycle_is_found_through_re_exports_and_inner_modules() {
    let source = "
        pub use b::{Inner as Renamed};
        mod a { fn f() { call!(crate::Renamed::new()); } }
        mod b { mod inner { use super::super::{a::f, c}; } }
        mod c { #[doc(hidden)] pub struct C; mod tests { use crate::a; } }";
    let mut modules = Modules::default();
    modules.scan(&["x".to_owned()], Path::new(""), source.parse().unwrap());
    assert_eq!(modules.cycles(), ["x::a uses x::b", "x::b uses x::a"]);
    assert_eq!(modules.0.values().filter(|module| module.hides_an_item).count(), 1);
}
