//! The layers of `rocpd-model` and `rocpd-report`, as docs/architecture.md draws them.

use crate::slow::workspace;

#[test]
fn a_layer_imports_nothing_of_those_above_it() {
    let readers = ["read", "Reader", "Partition", "ColumnQuery"];
    let writers = ["write", "Writer", "AnyWriter", "Sink"];
    let top = ["convert", "Conversion", "rows"];
    for (layer, above) in [
        ("data", [&["pages", "database", "sort"][..], &readers, &writers, &top].concat()),
        ("pages", [&readers[..], &writers, &top].concat()),
    ] {
        let folder = workspace().join("rocpd-model/src").join(layer);
        let mut imports = Vec::new();
        for entry in std::fs::read_dir(folder).unwrap() {
            let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
            let code: Vec<&str> = text.lines().filter(|it| !it.trim().starts_with("//")).collect();
            for rest in code.join(" ").split("crate::").skip(1) {
                let is_list = rest.starts_with('{');
                let path = rest.split(if is_list { '}' } else { ':' }).next().unwrap();
                let words = path.split(|c: char| !c.is_alphanumeric() && c != '_');
                imports.extend(words.take(if is_list { usize::MAX } else { 1 }).map(String::from));
            }
        }
        assert!(imports.contains(&"Value".to_owned()));
        imports.retain(|name| above.contains(&name.as_str()));
        assert_eq!(imports, [""; 0], "{layer}");
    }
}

#[test]
fn a_module_of_the_reports_imports_only_those_below_it() {
    let layers = "error statistics document pipeline gate recording inputs roofline analyze summary \
        compare activity query export check";
    let layers: Vec<&str> = layers.split(' ').collect();
    let source = workspace().join("rocpd-report/src");
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&source).unwrap().with_extension("");
        let Some(module) = path.iter().next().filter(|module| *module != "lib") else { continue };
        let position = layers.iter().position(|layer| module == *layer).expect("it is a layer");
        let text = if entry.path().is_file() {
            std::fs::read_to_string(entry.path()).unwrap()
        } else {
            continue;
        };
        for import in text.split("use crate::").skip(1).filter_map(|rest| rest.split(';').next()) {
            let path =
                if import.starts_with('{') { import } else { import.split(':').next().unwrap() };
            for name in path.split(|c: char| !c.is_alphanumeric()) {
                let name = if name == "Inputs" { "inputs" } else { name };
                assert!(!layers[position + 1..].contains(&name), "{entry:?} imports {name}");
            }
        }
    }
}
