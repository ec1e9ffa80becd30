//! Random statements on a profile that is split at random, beside one plain database of the same rows.

use diesel::connection::SimpleConnection;
use fastrand::Rng;
use rocpd_model::records::*;
use rocpd_model::rows::prelude::*;
use rocpd_model::{AnyWriter, Conversion, SchemaVersion, V3};
use rocpd_report::Inputs;
use rocpd_report::analyze::Options;
use rocpd_report::query::Database;
use rocpd_tests::{Context, Folder, assert_sound, rows, versions};

const PLAIN: &str = r#"
    CREATE TABLE rocpd_string (id INTEGER PRIMARY KEY, string TEXT);
    CREATE TABLE rocpd_info_thread (id INTEGER PRIMARY KEY, tid INTEGER);
    CREATE TABLE rocpd_info_kernel_symbol (id INTEGER PRIMARY KEY, display_name TEXT);
    CREATE TABLE rocpd_event (id INTEGER PRIMARY KEY, category_id INTEGER, stack_id INTEGER);
    CREATE TABLE rocpd_region (id INTEGER PRIMARY KEY, tid INTEGER, name_id INTEGER, event_id INTEGER, start INTEGER, "end" INTEGER);
    CREATE TABLE rocpd_kernel_dispatch (id INTEGER PRIMARY KEY, tid INTEGER, kernel_id INTEGER, event_id INTEGER, start INTEGER, "end" INTEGER);
    CREATE VIEW kernel_dispatches AS SELECT d.id, kernel_id, event_id, stack_id, display_name AS name, start AS start_ns, "end" - start AS duration_ns
        FROM rocpd_kernel_dispatch AS d JOIN rocpd_event AS e ON e.id = event_id JOIN rocpd_info_kernel_symbol AS s ON s.id = kernel_id;
"#;

/// A table, with a number, a text and the keys of its rows. Keys with the same label can be joined.
struct Table {
    name: &'static str,
    number: &'static str,
    text: &'static str,
    keys: &'static [(&'static str, &'static str)],
}

const RECORD: Table = Table { name: "", number: "{}.start", text: "'-'", keys: &[] };
const TABLES: [Table; 6] = [
    Table {
        name: "rocpd_region",
        keys: &[("id", "region"), ("tid", "thread"), ("name_id", "string"), ("event_id", "event")],
        ..RECORD
    },
    Table {
        name: "rocpd_kernel_dispatch",
        keys: &[
            ("id", "dispatch"),
            ("tid", "thread"),
            ("kernel_id", "symbol"),
            ("event_id", "event"),
        ],
        ..RECORD
    },
    Table {
        name: "rocpd_event",
        number: "({}.stack_id = 0)",
        keys: &[("id", "event"), ("stack_id", "stack")],
        ..RECORD
    },
    Table { name: "rocpd_info_thread", number: "{}.tid", keys: &[("id", "thread")], ..RECORD },
    Table {
        name: "rocpd_info_kernel_symbol",
        number: "length({}.display_name)",
        text: "{}.display_name",
        keys: &[("id", "symbol")],
    },
    Table {
        name: "kernel_dispatches",
        number: "{}.duration_ns",
        text: "{}.name",
        keys: &[
            ("id", "dispatch"),
            ("kernel_id", "symbol"),
            ("event_id", "event"),
            ("stack_id", "stack"),
        ],
    },
];

/// Writes one process, and adds the same rows to `plain` under ids of that database's own.
fn write_process(
    writer: &mut AnyWriter,
    plain: &rusqlite::Connection,
    process: usize,
    rng: &mut Rng,
) {
    let add = |table: &str, values: String| {
        plain.execute(&format!("INSERT INTO {table} VALUES (NULL, {values})"), []).unwrap();
        plain.last_insert_rowid()
    };
    let pid = rng.i64(1..5) * 10;
    let first = Context::register_on(writer, &format!("host{process}"), pid);
    let thread = add("rocpd_info_thread", (pid + 1).to_string());
    let mut kernels = vec![(first, add("rocpd_info_kernel_symbol", "'A'".to_owned()))];
    for name in ["gemm", "relu", "norm2"].into_iter().filter(|_| rng.bool()) {
        kernels.push((
            first.with_kernel(writer, name),
            add("rocpd_info_kernel_symbol", format!("'{name}'")),
        ));
    }
    let names = ["launch", "sync"].map(|name| (name, add("rocpd_string", format!("'{name}'"))));
    // Some stack ids mean none, and some leave no room for a partition beside them.
    let stacks = [0, 1, 2, 3, 4, 5, 6, 1_000_000_000_001, u64::MAX];
    for _ in 0..rng.usize(..25) {
        let (stack, start) = (rng.usize(..stacks.len()), rng.i64(1..100));
        let (event, end) = (Event::default().with_stack_id(stacks[stack]), start + rng.i64(1..100));
        let event_id = add(
            "rocpd_event",
            format!("NULL, {}", if stack == 0 { 0 } else { 100 * process + stack }),
        );
        if rng.bool() {
            let (name, name_id) = rng.choice(names).unwrap();
            writer.write_region(&first.region(name, start, end).with_event(event)).unwrap();
            add("rocpd_region", format!("{thread}, {name_id}, {event_id}, {start}, {end}"));
        } else {
            let (context, kernel) = *rng.choice(&kernels).unwrap();
            writer.write_kernel_dispatch(&context.dispatch(start, end).with_event(event)).unwrap();
            add("rocpd_kernel_dispatch", format!("{thread}, {kernel}, {event_id}, {start}, {end}"));
        }
    }
}

fn split_profile(folder: &Folder, rng: &mut Rng) -> rusqlite::Connection {
    let plain = rusqlite::Connection::open_in_memory().unwrap();
    plain.execute_batch(PLAIN).unwrap();
    let mut writer: Option<AnyWriter> = None;
    for process in 0..rng.usize(1..=12) {
        match &mut writer {
            Some(writer) if rng.bool() => writer.next_partition(None).unwrap(),
            _ => {
                writer.take().map(|writer| writer.finish().unwrap());
                let version = rng.choice(versions()).unwrap();
                writer = Some(
                    AnyWriter::create(folder.path(&format!("{process:02}.db")), version).unwrap(),
                );
            }
        }
        write_process(writer.as_mut().unwrap(), &plain, process, rng);
    }
    writer.unwrap().finish().unwrap();
    plain
}

struct Statements<'a> {
    rng: &'a mut Rng,
    tables: &'static [Table],
}

impl Statements<'_> {
    /// A table, and a condition that ties it to one that has an alias already.
    fn related(
        &mut self,
        (known, known_alias): (&Table, &str),
        alias: &str,
    ) -> (&'static Table, String, String) {
        loop {
            let ((own, label), table) =
                (self.rng.choice(known.keys).unwrap(), self.rng.choice(self.tables).unwrap());
            if let Some((other, _)) = table.keys.iter().find(|(_, other)| other == label) {
                return (table, format!("{known_alias}.{own}"), format!("{alias}.{other}"));
            }
        }
    }

    fn comparison(&mut self, table: &Table, alias: &str) -> String {
        let (number, text) = (table.number.replace("{}", alias), table.text.replace("{}", alias));
        match self.rng.u8(..5) {
            0 => format!("{text} = 'gemm'"),
            1 => format!("{number} IN (1, 4, 11, {})", self.rng.u8(..100)),
            _ => format!(
                "{number} {} {}",
                self.rng.choice(["<", ">=", "!=", ">"]).unwrap(),
                self.rng.u8(..60)
            ),
        }
    }

    fn filter(&mut self, table: &Table, alias: &str) -> String {
        let (other, own_key, other_key) = self.related((table, alias), "sub");
        let from = format!("FROM {} AS sub WHERE {}", other.name, self.comparison(other, "sub"));
        match self.rng.u8(..6) {
            0 => format!("{own_key} IN (SELECT {other_key} {from})"),
            1 => format!("{own_key} NOT IN (SELECT {other_key} {from})"),
            2 => format!("EXISTS (SELECT 1 {from} AND {other_key} = {own_key})"),
            3 => format!("(SELECT count(*) {from} AND {other_key} = {own_key}) < 2"),
            4 => {
                format!("({} OR {})", self.comparison(table, alias), self.comparison(table, alias))
            }
            _ => self.comparison(table, alias),
        }
    }

    /// Its one column is a text, in which no key shows.
    fn select(&mut self) -> String {
        let mut joined = vec![(self.rng.choice(self.tables).unwrap(), "t0".to_owned())];
        let mut from = format!("{} AS t0", joined[0].0.name);
        for number in 1..=self.rng.usize(..3) {
            let ((known, known_alias), alias) =
                (self.rng.choice(&joined).unwrap().clone(), format!("t{number}"));
            let (table, own_key, other_key) = self.related((known, &known_alias), &alias);
            from += &format!(
                " {} JOIN {} AS {alias} ON {own_key} = {other_key}",
                self.rng.choice(["", "LEFT"]).unwrap(),
                table.name
            );
            joined.push((table, alias));
        }
        let [filtered, shown, grouped] =
            [(); 3].map(|()| self.rng.choice(&joined).unwrap().clone());
        let filter =
            if self.rng.bool() { self.filter(filtered.0, &filtered.1) } else { "1".to_owned() };
        let (number, text) =
            (shown.0.number.replace("{}", &shown.1), grouped.0.text.replace("{}", &grouped.1));
        let key = format!("{}.{}", grouped.1, self.rng.choice(grouped.0.keys).unwrap().0);
        let (column, group) = match self.rng.u8(..5) {
            0 => (format!("quote({number}) || quote({text})"), String::new()),
            1 => (format!("count(DISTINCT {key}) || ' keys'"), String::new()),
            2 => (
                format!("quote({text}) || count(*) || ' ' || quote(sum({number}))"),
                format!("GROUP BY {text}"),
            ),
            _ => (format!("count(*) || ' ' || quote(sum({number}))"), format!("GROUP BY {key}")),
        };
        format!("SELECT 'x' || {column} AS shown FROM {from} WHERE {filter} {group} ORDER BY 1")
    }

    fn change(&mut self) -> String {
        let table = &self.tables[self.rng.usize(..2)];
        let (name, filter) = (table.name, self.filter(table, table.name));
        match self.rng.u8(..4) {
            0 => format!("DELETE FROM {name} WHERE {filter} AND start % 4 = 0"),
            1 => format!(
                "UPDATE {name} SET event_id = (SELECT min(o.event_id) FROM {name} AS o WHERE o.tid = {name}.tid) WHERE {filter}"
            ),
            _ => format!("UPDATE {name} SET start = (start * 7 + 1) % 100 + 1 WHERE {filter}"),
        }
    }
}

#[derive(QueryableByName)]
struct Shown {
    #[diesel(sql_type = diesel::sql_types::Text)]
    shown: String,
}

#[test]
fn queries_on_any_split_give_the_answers_of_one_database() {
    let mut answered = 0;
    for seed in 0..12 {
        let (folder, mut rng) = (Folder::default(), Rng::with_seed(seed));
        let plain = split_profile(&folder, &mut rng);
        let inputs = Inputs::open(folder.listing().iter().map(|name| folder.path(name))).unwrap();
        let database = Database::for_query(&inputs, "SELECT 1", &Options::default()).unwrap();
        for _ in 0..60 {
            let sql = Statements { rng: &mut rng, tables: &TABLES }.select();
            let (mut query, mut found) = (database.query(&sql).unwrap(), Vec::new());
            let mut results = query.rows();
            while let Some(row) = results.next_row().unwrap() {
                found.push(row[0].as_str().unwrap().to_owned());
            }
            assert_eq!(found, rows(&plain, &sql), "seed {seed}: {sql}");
            answered += usize::from(found.len() > 1);
        }
    }
    assert!(answered > 300, "{answered}");
}

#[test]
fn changes_to_any_split_are_those_to_one_database() {
    let mut changed = 0;
    for seed in 0..8 {
        let (folder, mut rng) = (Folder::default(), Rng::with_seed(seed));
        let plain = split_profile(&folder, &mut rng);
        let (files, merged): (Vec<_>, _) = (
            folder.listing().iter().map(|name| folder.path(name)).collect(),
            folder.path("merged"),
        );
        Conversion::new().version(SchemaVersion::default()).run(&files, &merged).unwrap();
        let mut connection = Connection::<V3>::open(&merged).unwrap();
        let diesel = connection.diesel();
        diesel.batch_execute("PRAGMA synchronous = OFF").unwrap();
        let mut statements = Statements { rng: &mut rng, tables: &TABLES[..5] };
        for round in 0..20 {
            let change = statements.change()
                + if round % 2 == 0 { "" } else { " RETURNING start || '' AS shown" };
            for sql in [change, statements.select(), statements.select()] {
                if sql.starts_with("SELECT") || sql.contains("RETURNING") {
                    let mut found: Vec<String> = diesel::sql_query(&sql)
                        .load::<Shown>(diesel)
                        .unwrap()
                        .into_iter()
                        .map(|row| row.shown)
                        .collect();
                    let mut expected = rows(&plain, &sql);
                    found.sort();
                    expected.sort();
                    assert_eq!(found, expected, "seed {seed}: {sql}");
                } else {
                    let count = plain.execute(&sql, []).unwrap();
                    assert_eq!(
                        diesel::sql_query(&sql).execute(diesel),
                        Ok(count),
                        "seed {seed}: {sql}"
                    );
                    changed += count;
                }
            }
        }
        assert_sound(&merged);
    }
    assert!(changed > 200, "{changed}");
}
