//! The changes to a format that are refused, and how a diff shows a rename.

use rocpd_codegen::{Released, catalogs, diff, generate};

use crate::{FIRST, assert_has, template};

const HOST: &str = "CREATE TABLE x_host{{uuid}} (id INTEGER PRIMARY KEY, start INT, cores INT,\n\
    owner TEXT -- @private\n);\nCREATE VIEW hosts AS SELECT id, start FROM x_host;";

/// The warnings or the faults of a version that extends one with [`HOST`].
fn next_version(name: &str, sql: &str) -> Result<String, String> {
    let first = template("1.0.0", &format!("{FIRST}\n{HOST}"));
    let next = template(name, &format!("-- @extends 1.0.0\n{sql}"));
    let generated = generate(&[first, next]).map_err(|faults| faults.to_string())?;
    Ok(generated.warnings.concat())
}

fn host(columns: &str) -> String {
    format!("CREATE TABLE x_host{{{{uuid}}}} (id INTEGER PRIMARY KEY, start INT,\n{columns}\n);")
}

#[test]
fn a_patch_version_removes_nothing_unless_it_says_so() {
    for (sql, name) in [
        ("ALTER TABLE x_host{{uuid}} DROP cores;", "x_host.cores"),
        ("DROP TABLE x_copy{{uuid}};", "x_copy"),
        ("DROP VIEW hosts;", "hosts"),
        ("CREATE VIEW hosts AS SELECT id FROM x_host;", "hosts.start"),
    ] {
        assert_has(&next_version("1.0.1", sql).unwrap_err(), &format!("`-- @removes {name}`"));
        next_version("1.0.1", &format!("-- @removes {name}\n{sql}")).unwrap();
        next_version("1.1.0", sql).unwrap();
    }
    let misspelt = next_version("1.0.1", "-- @removes x_host.core").unwrap_err();
    assert_has(&misspelt, "did you mean `x_host.cores`?");
}

#[test]
fn a_similar_new_column_gets_the_advice_to_say_which_field_it_is() {
    let renamed = host("owner TEXT, core_count INT");
    assert_has(&next_version("1.1.0", &renamed).unwrap(), "write `-- @field cores` there");
    assert_has(&next_version("1.0.1", &renamed).unwrap_err(), "write `-- @field cores` there");
    let said = host("owner TEXT,\ncore_count INT -- @field cores");
    assert_eq!(next_version("1.0.1", &said).unwrap(), "");
}

#[test]
fn a_private_column_cannot_lose_its_privacy_in_silence() {
    let moved = "DROP VIEW hosts; DROP TABLE x_host{{uuid}};\n\
        CREATE TABLE x_machine{{uuid}} (id INTEGER PRIMARY KEY, start INT, owner TEXT);";
    for sql in [
        &host("cores INT, login TEXT"),
        &host("login BLOB, cores INT"),
        &host("cores INT,\nowner TEXT -- @none @field login"),
        &host("cores INT,\nlogin TEXT,\nowner_key TEXT -- @private"),
        moved,
    ] {
        assert_has(&next_version("2.0.0", sql).unwrap_err(), "private column `");
    }
    for sql in [&host("cores INT"), "DROP VIEW hosts; DROP TABLE x_host{{uuid}};"] {
        assert_has(&next_version("2.0.0", sql).unwrap(), "the private column `owner` is gone");
    }
    for sql in [
        &host("cores INT,\nlogin TEXT -- @private"),
        &host("cores INT,\nlogin TEXT -- @field owner"),
        &format!("-- @removes x_host.owner\n{}", host("cores INT, login TEXT")),
        "ALTER TABLE x_host{{uuid}} RENAME owner TO login;",
        "ALTER TABLE x_host{{uuid}} RENAME TO x_machine{{uuid}};",
    ] {
        next_version("2.0.0", sql).unwrap();
    }
}

#[test]
fn a_released_version_keeps_its_columns() {
    let version = |sql: &str| catalogs(&[template("1.0.0", sql)]).unwrap();
    let mut released = Released::default();
    released.add(&version(HOST)[0]);
    let released = Released::parse(&released.to_string().replace('\n', "\r\n")).unwrap();
    let check = |old, new| released.check(&version(&HOST.replace(old, new)));
    check("cores INT,", "\n-- How many.\ncores int, -- @private").unwrap();
    for (old, new, message) in [
        ("cores INT,", "", "`x_host.cores` is gone"),
        ("cores INT,", "cores INT, more INT,", "`x_host.more` is new"),
        ("cores INT", "cores INT NOT NULL", "`x_host` had `cores INT`"),
        ("start INT, cores INT", "cores INT, start INT", "in another order"),
        ("-- @private", "", "`x_host.owner` is no longer `@private`"),
        ("id, start FROM", "id FROM", "`hosts.start` is gone"),
    ] {
        assert_has(&check(old, new).unwrap_err().to_string(), message);
    }
    assert!(Released::parse("<<<<<<< ours").unwrap_err().starts_with("line 1"));
}

#[test]
fn a_diff_shows_a_rename_as_one_change() {
    let changes = |new: &str| {
        let old = template("old", "CREATE TABLE t (a INT, b TEXT);");
        let both = catalogs(&[old, template("new", new)]).unwrap();
        let changes = diff(&both[0], &both[1]).into_iter();
        changes
            .map(|change| format!("{}: {}", change.subject, change.description))
            .collect::<Vec<_>>()
    };
    assert_eq!(changes("CREATE TABLE t (a INT, c TEXT)"), ["t.b: renamed to c"]);
    assert_eq!(changes("CREATE TABLE u (a INT, b TEXT)"), ["t: renamed to u"]);
    assert_eq!(changes("CREATE TABLE t (a INT, c REAL)"), ["t.b: removed", "t.c: added"]);
    assert_eq!(changes("CREATE TABLE t (\nc TEXT, -- @field b\na INT)"), ["t.b: renamed to c"]);
    let altered = "-- @extends old\nALTER TABLE t RENAME TO u; ALTER TABLE u RENAME a TO z;";
    assert_eq!(changes(altered), ["t: renamed to u", "t.a: renamed to z"]);
}
