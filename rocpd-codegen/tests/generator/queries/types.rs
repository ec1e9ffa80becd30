//! The types that are inferred for columns and for parameters.

use rocpd_codegen::{Target, catalogs};

use super::{SHOP, Signature, signature, target};
use crate::{FIRST, template};

/// Each case is SQL, `=>`, and what is expected. All that differ are shown together.
#[track_caller]
fn check(cases: &str, cardinality: &str, pick: fn(Signature) -> Vec<String>) {
    let target = target(SHOP);
    let mut wrong = Vec::new();
    for case in cases.split(';') {
        let (sql, expected) = case.split_once("=>").unwrap();
        let found = signature(&target, &format!("-- name: q {cardinality}\n{sql}"));
        let found = found.map_or_else(|error| error, |both| pick(both).join(" "));
        if !found.split_whitespace().eq(expected.split_whitespace()) {
            wrong.push(format!("{}\n  gives {found}", sql.trim()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn columns_follow_joins_aggregates_and_subqueries() {
    let cases = "
        SELECT * FROM users => id:UsersId name:String age:Option<i64> is_admin:bool extra:Option<AnyValue>;
        SELECT u.id, o.id, state FROM users u LEFT JOIN orders o ON user_id = u.id
            => id:UsersId id_2:Option<OrdersId> state:Option<OrdersState>;
        SELECT name, price FROM users RIGHT JOIN orders USING (id) => name:Option<String> price:f64;
        SELECT id FROM users FULL JOIN orders USING (id) => id:Option<i64>;
        SELECT count(*), sum(id), name, coalesce(sum(age), 0) AS n, count(*) > 0 FROM users
            => count:i64 sum:Option<i64> name:Option<String> n:i64 column_5:bool;
        SELECT max(id), sum(id), avg(price) FROM orders GROUP BY state => max:OrdersId sum:Option<i64> avg:f64;
        SELECT name, (SELECT max(users.age)) AS oldest FROM users => name:Option<String> oldest:Option<i64>;
        SELECT (SELECT count(*) FROM orders) AS a, (SELECT id FROM orders) AS b => a:i64 b:Option<OrdersId>;
        SELECT CASE WHEN age THEN 1 ELSE 2.5 END AS a, CASE age WHEN 1 THEN name END AS b FROM users
            => a:f64 b:Option<String>;
        SELECT name FROM users UNION SELECT note FROM orders => name:Option<String>;
        WITH RECURSIVE n(i, j) AS (SELECT 1, 1 UNION ALL SELECT j, NULL FROM n) SELECT * FROM n
            => i:Option<i64> j:Option<i64>;
        WITH a AS (SELECT name FROM users), users AS (SELECT note AS name FROM orders) SELECT * FROM a
            => name:Option<String>;
        SELECT rank() OVER w, lag(name) OVER w, lag(name, 1, '') OVER w FROM users WINDOW w AS (ORDER BY id)
            => rank:i64 lag:Option<String> lag_2:String;
        DELETE FROM orders RETURNING id, price / 2 AS half, price / id AS ratio => id:OrdersId half:f64 ratio:Option<f64>;
        SELECT rowid, x'00' AS b, 0x1F AS n, sqrt(id) AS type FROM users => rowid:UsersId b:Vec<u8> n:i64 r#type:Option<f64>;
        SELECT body, rank, bm25(search) FROM search => body:Option<String> rank:Option<f64> bm25:Option<f64>;
        SELECT sum(name), soundex(name) FROM users => sum:Option<f64> soundex:String;
        SELECT id, id, id AS id_2 FROM users => id:UsersId id_3:UsersId id_2:UsersId;
        -- @column a INTEGER NOT NULL
        -- @column b users.id
        -- @column age NOT NULL
        SELECT extra ->> 0 AS a, extra AS b, age FROM users => a:i64 b:Option<UsersId> age:i64";
    check(cases, ":many", |(columns, _)| columns);
}

#[test]
fn parameters_take_the_types_of_what_they_meet() {
    let cases = "
        SELECT 1 FROM orders WHERE user_id = :user AND state <> :state AND note LIKE :text LIMIT :limit
            => user:UsersId state:OrdersState text:&str limit:i64;
        SELECT 1 FROM users WHERE age BETWEEN ? AND ? AND name = ? COLLATE NOCASE LIMIT ? OFFSET ?
            => age:i64 age_2:i64 name:&str limit:i64 offset:i64;
        UPDATE users SET name = ?2 WHERE id = ?1 => id:UsersId name:&str;
        SELECT 1 FROM users WHERE name = @a OR name = $b OR age=:connection => a:&str b:&str connection_2:i64;
        SELECT 1 FROM users WHERE id IN (:ids) AND name NOT IN (:names) AND age IN (:a, :b)
            => ids:&[UsersId] names:&[implAsRef<str>] a:i64 b:i64;
        SELECT 1 FROM users WHERE (:age IS NULL OR age = :age) AND age IS :other AND :flag
            => age:Option<i64> other:Option<i64> flag:bool;
        INSERT INTO orders VALUES (:id, :user, :state, :price, :note)
            => id:OrdersId user:UsersId state:OrdersState price:f64 note:Option<&str>;
        INSERT INTO users (name, age, is_admin) SELECT :name, :age, 1 FROM orders WHERE price > :least
            ON CONFLICT (id) DO UPDATE SET extra = :extra WHERE excluded.age > :old
            => name:&str age:Option<i64> least:f64 extra:Option<&AnyValue> old:i64;
        UPDATE users SET age = :age, name = coalesce(:name, name) WHERE age < :age => age:i64 name:Option<&str>;
        UPDATE users AS u SET (name, age) = (:a, :b) FROM orders o WHERE (u.id, o.price) = (:c, :d)
            => a:&str b:Option<i64> c:UsersId d:f64;
        WITH old AS (SELECT id FROM users WHERE age > :age) DELETE FROM orders WHERE user_id IN old AND id = :id
            => age:i64 id:OrdersId;
        SELECT sum(price) AS total FROM orders GROUP BY state HAVING total > :least + 1 ORDER BY price * :sign
            => least:i64 sign:f64;
        SELECT 1 FROM orders WHERE note = CASE WHEN :a = '' THEN NULL ELSE :a END AND CAST(:b AS BOOLEAN)
            => a:&str b:bool;
        SELECT substr(name, :from), avg(age) OVER (ROWS :rows PRECEDING) FROM users, json_each(:json)
            => from:i64 rows:i64 json:&str;
        SELECT snippet(search, 0, '', '', '', :words) FROM search WHERE search MATCH :text => words:i64 text:&str;
        VALUES (1, 'a'), (:number, :text) => number:i64 text:&str;
        -- @param factor REAL NULL
        SELECT age * :factor FROM users => factor:Option<f64>";
    check(cases, ":exec", |(_, parameters)| parameters);
}

#[test]
fn all_of_sqlites_syntax_keeps_its_types() {
    let cases = "
        SELECT top, interval - 1 AS trim FROM (SELECT id AS top, 1_000 AS interval FROM users) sample
            => top:UsersId trim:i64;
        WITH a AS MATERIALIZED (SELECT 1 AS x), b AS NOT MATERIALIZED (SELECT 2 AS y) SELECT * FROM a, b
            => x:i64 y:i64;
        SELECT age ISNULL AS a, name NOT GLOB 'a*' AS b, CAST(CAST(id AS TEXT) AS UNSIGNED BIG INT) AS c FROM users
            => a:bool b:bool c:i64;
        SELECT max(id) OVER (ROWS 1 PRECEDING EXCLUDE CURRENT ROW) FROM users => max:Option<UsersId>;
        WITH a AS (SELECT 1) REPLACE INTO users (name) VALUES ('') RETURNING age => age:Option<i64>;
        INSERT OR REPLACE INTO users AS u (name) VALUES ('') ON CONFLICT DO UPDATE SET name = ''
            WHERE u.age > :age RETURNING id => id:UsersId";
    check(cases, ":many", |(columns, _)| columns);
}

#[test]
fn several_versions_give_types_that_suit_all() {
    let table = |columns: &str| {
        format!("CREATE TABLE x_task{{{{uuid}}}} (id INTEGER PRIMARY KEY, {columns});")
    };
    let old = table("size INT NOT NULL, kind TEXT NOT NULL CHECK (kind IN ('a')), unit TEXT");
    let new = table("size INT, kind TEXT NOT NULL CHECK (kind IN ('a', 'b')), unit INT");
    let templates = [("1.0.0", old), ("2.0.0", new)];
    let mut versions =
        catalogs(&templates.map(|(name, sql)| template(name, &(sql + FIRST)))).unwrap();
    let target = Target::versions(versions.remove(0), versions);
    let sql = "-- name: q :one\nUPDATE x_task SET size = :size RETURNING id, size, kind";
    let (columns, parameters) = signature(&target, sql).unwrap();
    assert_eq!(columns, ["id:v1_0_0::TaskId", "size:Option<i64>", "kind:String"]);
    assert_eq!(parameters, ["size:i64"]);
    let error = signature(&target, "-- name: q :one\nSELECT unit FROM x_task").unwrap_err();
    assert!(error.contains("`unit` has different types in 1.0.0 and in 2.0.0"), "{error}");
}

#[test]
fn a_file_reads_the_same_as_editors_save_it() {
    let sql = "\u{feff}-- Größe — the queries.\r\n/* name: GetUser :one */\r\n-- name: of a user, in full\r\n\
        SELECT name /* ; :no */ FROM users WHERE name = 'é' || :é\r\n-- name: other :exec\r\nSELECT 1";
    let (columns, parameters) = signature(&target(SHOP), sql).unwrap();
    assert_eq!((columns.concat(), parameters.concat()), ("name:String".into(), "ue9:&str".into()));
}

#[test]
fn a_table_whose_key_points_at_no_unique_column_can_be_read() {
    let target =
        target("CREATE TABLE a (id INT NOT NULL); CREATE TABLE b (a INT REFERENCES a (id));");
    let (columns, _) =
        signature(&target, "-- name: q :many\nSELECT * FROM b JOIN a ON id = a").unwrap();
    assert_eq!(columns, ["a:Option<i64>", "id:i64"]);
}
