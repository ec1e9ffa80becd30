//! What C and Python get of a schema.

use rocpd_codegen::{Generated, Numbering, generate_after};

use crate::{FIRST, assert_has, extended, template};

/// Generates [`FIRST`] and versions that extend it, which are added one after another.
fn one_after_another(versions: &[(&str, &str)]) -> Generated {
    let mut templates = vec![template("1.0.0", FIRST)];
    let mut generated = generate_after(&templates, Numbering::default(), None).unwrap();
    for (name, sql) in versions {
        templates.push(template(name, &format!("-- @extends 1.0.0\n{sql}")));
        templates.sort_by(|a, b| a.name.cmp(&b.name));
        generated = generate_after(&templates, generated.numbering, None).unwrap();
    }
    generated
}

/// The names of a C struct's members.
fn members(generated: &Generated, name: &str) -> Vec<String> {
    let header = &generated.c_headers["rocpd_rs.h"];
    let body = header.split(&format!("typedef struct {name} {{")).nth(1).unwrap();
    let lines = body.split('}').next().unwrap().lines().filter_map(|it| it.strip_suffix(';'));
    lines.map(|line| line.rsplit([' ', '*']).next().unwrap().to_owned()).collect()
}

#[test]
fn a_version_between_two_others_moves_no_member_and_renumbers_no_value() {
    let add = |name, values| {
        let table = "ALTER TABLE x_device{{uuid}} ADD";
        format!("{table} {name} TEXT; {table} colour TEXT CHECK (colour IN ({values}));")
    };
    let (late, early) = (add("late", "'RED', 'BLUE'"), add("early", "'GREEN', 'RED'"));
    let generated = one_after_another(&[("2.0.0", &late), ("1.5.0", &early)]);
    assert_eq!(
        members(&generated, "rocpd_rs_card_t"),
        ["struct_size", "name", "late", "colour", "early"]
    );
    for value in ["RED = 1", "BLUE = 2", "GREEN = 3"] {
        assert_has(&generated.c_headers["rocpd_rs.h"], &format!("ROCPD_RS_CARD_COLOUR_{value}"));
    }
    assert_has(&generated.c_border["structs.rs"], "&[16, 32, 40]");
}

#[test]
fn a_member_whose_version_is_removed_keeps_its_place() {
    let numbering =
        one_after_another(&[("2.0.0", "ALTER TABLE x_device{{uuid}} ADD gone INT")]).numbering;
    let later = template("3.0.0", "-- @extends 1.0.0\nALTER TABLE x_device{{uuid}} ADD next TEXT");
    let generated = generate_after(&[template("1.0.0", FIRST), later], numbering, None).unwrap();
    assert_eq!(
        members(&generated, "rocpd_rs_card_t"),
        ["struct_size", "name", "unused_gone[2]", "next"]
    );
}

#[test]
fn no_name_or_comment_of_the_sql_becomes_code() {
    let generated = extended(
        r#"-- Ends */ here??/ """ \
        CREATE TABLE x_totals{{uuid}} (start INT, class INT, struct_size INT, "from" INT, errno INT)"#,
    );
    assert_eq!(
        members(&generated, "rocpd_rs_totals_t_"),
        ["struct_size", "start", "class_", "struct_size_", "from", "errno_"]
    );
    assert_has(&generated.c_headers["rocpd_rs.h"], "Ends * / here? ?/");
    let stubs = &generated.python["__init__.pyi"];
    for part in [r#"here??/ \"\"\" \\"#, "class_: int", "from_: int", "\"\"\"How many bytes.\"\"\""]
    {
        assert_has(stubs, part);
    }
}
