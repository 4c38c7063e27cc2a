//! Keeps the files that the pages take from Rust, in `src/web/generated`, up to date.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

/// Declares the types in a tuple, and all that they hold.
pub fn types<Tuple: TS + 'static>(file: &str) {
    let mut declarations = Declarations::default();
    Tuple::visit_generics(&mut declarations);
    assert_fresh(file, &declarations.0.into_values().collect::<String>());
}

/// A module that exports one constant.
pub fn constant(file: &str, name: &str, value: impl serde::Serialize) {
    assert_fresh(file, &format!("export const {name} = {:#};\n", serde_json::json!(value)));
}

fn assert_fresh(file: &str, text: &str) {
    let path = format!("{}/src/web/generated/{file}", env!("CARGO_MANIFEST_DIR"));
    let text =
        format!("// Made from the Rust source by `npm run generate`. Do not edit.\n\n{text}");
    if env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        fs::write(&path, &text).unwrap();
    }
    let is_fresh = fs::read_to_string(&path).is_ok_and(|saved| saved == text);
    assert!(is_fresh, "{path} is stale: run `npm run --prefix src/web generate`");
}

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        // Strings, arrays and the like have no path, and need no declaration.
        if T::output_path().is_some() {
            self.0.insert(T::ident(&config), T::decl(&config) + "\n");
        }
        T::visit_dependencies(self);
    }
}
