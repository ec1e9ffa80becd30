//! The files that releases wrote: see `tests/release/README.md`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use flate2::read::GzDecoder;
use rocpd_model::{Conversion, Reader};
use rocpd_tests::Folder;
use rocpd_tests::contents::Contents;

type Things = BTreeMap<(String, i64), BTreeMap<String, String>>;

/// Fields without a value are left out, since later releases add such fields.
fn things_in(path: &Path) -> Things {
    let reader = Reader::open(path).unwrap();
    let contents = Contents::of(reader.first_partition());
    assert!(reader.account().is_empty() && reader.first_partition().notices().is_empty());
    let mut things = Things::new();
    for ((kind, id), fields) in contents.0 {
        let given = fields.into_iter().filter(|(_, value)| value != "None," && value != "[],");
        things.insert((kind.to_owned(), id), given.map(|(f, v)| (f.to_owned(), v)).collect());
    }
    things
}

#[test]
fn files_that_a_release_wrote_read_and_convert_whole() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("release/files");
    let names = fs::read_dir(&files).unwrap().map(|entry| entry.unwrap().file_name());
    let versions: Vec<String> =
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(".db.gz")?.to_owned())).collect();
    assert!(versions.len() >= 7);
    for version in versions {
        let unzip =
            |ending| GzDecoder::new(File::open(files.join(version.clone() + ending)).unwrap());
        let folder = Folder::default();
        let (old, new) = (folder.path("old.db"), folder.path("new.db"));
        io::copy(&mut unzip(".db.gz"), &mut File::create(&old).unwrap()).unwrap();
        let mut expected = Things::new();
        for line in io::read_to_string(unzip(".jsonl.gz")).unwrap().lines() {
            let (kind, id, fields) = serde_json::from_str(line).unwrap();
            expected.insert((kind, id), fields);
        }
        let converted =
            Conversion::new().keep_whole_env(true).strict(true).run(&[&old], &new).unwrap();
        assert_eq!(converted.written.version.name(), version);
        assert!(things_in(&old) == expected && things_in(&new) == expected, "{version}");
    }
}
