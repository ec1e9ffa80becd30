//! The layers of `rocpd-model`, as docs/architecture.md draws them.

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
