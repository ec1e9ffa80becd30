//! Queries of a schema that is not rocpd, with text keys and dates.

use library::{BooksId, BooksState, LoansRow, NewLoansRow, Schema, books, loans};
use rocpd_model::chrono::NaiveDate;
use rocpd_model::rows::prelude::*;
use rocpd_model::rows::{Date, DateTime};
use rocpd_model::{AnyValue, Error, Result};

use crate::assert_fails;

rocpd_schema_macros::schema!(mod library = "schemas/library.sql");
rocpd_schema_macros::queries!(
    mod queries = "queries/library.sql",
    schema = "schemas/library.sql",
    module = library
);

fn add_plain_book(connection: &mut Connection<Schema>, isbn: &str) -> Result<BooksId> {
    let isbn = BooksId::new(isbn);
    Ok(queries::add_book(connection, &isbn, BooksState::New, false, None, None, None, None)?.isbn)
}

#[test]
fn each_type_can_be_stored_returned_and_listed() -> Result<()> {
    let connection = &mut Connection::<Schema>::temporary()?;
    add_plain_book(connection, "1")?;
    let isbn = BooksId::new("2\0é\"");
    let state = BooksState::Worn;
    let weight = 0.1 + 0.2;
    let cover: &[u8] = b"\0'x";
    let extra = AnyValue::from(vec![1, 2]);
    let day = NaiveDate::from_ymd_opt(2026, 1, 31).unwrap();
    let published = Date::from(day);
    let book = queries::add_book(
        connection,
        &isbn,
        state,
        true,
        Some(weight),
        Some(cover),
        Some(&extra),
        Some(&published),
    )?;
    assert_eq!((&book.isbn, book.state, book.is_lent), (&isbn, state, true));
    assert_eq!((book.weight, book.cover.as_deref()), (Some(weight), Some(cover)));
    assert_eq!((book.extra.as_ref(), book.published.unwrap().get()), (Some(&extra), day));

    let weights = [f64::NAN, f64::NEG_INFINITY, 1e-300, weight];
    let found =
        queries::matches(connection, &[isbn], &[state], &weights, &[cover], &[7.into(), extra])?;
    assert_eq!(
        [found.by_isbn, found.by_state, found.by_weight, found.by_cover, found.by_extra],
        [1; 5]
    );
    assert_eq!(found.root, Some(2_f64.sqrt()));
    Ok(())
}

#[test]
fn text_keys_and_dates_are_the_same_types_in_sql_and_in_diesel() -> Result<()> {
    let connection = &mut Connection::<Schema>::temporary()?;
    let lent = add_plain_book(connection, "1")?;
    add_plain_book(connection, "2")?;
    let due: DateTime = "2026-03-01 12:00:00".parse()?;
    let id = queries::lend(connection, &lent, &due)?.id;
    let unknown = queries::lend(connection, &"3".into(), &due);
    assert!(matches!(unknown, Err(Error::Rule { table: "loans", .. })), "{unknown:?}");

    let joined = loans::table.inner_join(books::table).filter(books::isbn.eq(&lent));
    let loan: LoansRow =
        connection.get_result(joined.filter(loans::due.eq(&due)).select(loans::all_columns))?;
    assert_eq!(loan, LoansRow { id, isbn: lent.clone(), due: due.clone() });

    let later: DateTime = "2026-04-01".parse()?;
    connection.insert(&NewLoansRow { id: None, isbn: lent, due: later.clone() })?;
    let overdue = queries::overdue(connection, &later)?;
    assert!(overdue.into_iter().map(|row| row.due).eq([Some(due), None]));
    assert_eq!(queries::return_all(connection)?, 2);
    Ok(())
}

#[test]
fn a_date_can_have_each_form_that_sqlite_reads() -> Result<()> {
    let noon = NaiveDate::from_ymd_opt(2026, 3, 1).unwrap().and_hms_opt(12, 0, 0).unwrap();
    for time in [" 12:00", "T12:00:00", " 12:00:00.000", "T12:00:00Z", " 14:30:00+02:30"] {
        let text = format!("2026-03-01{time}");
        let read: DateTime = text.parse()?;
        assert_eq!((read.get(), read.to_string()), (noon, text));
    }
    assert_eq!(DateTime::from(noon).to_string(), "2026-03-01 12:00:00");
    assert_fails("March".parse::<Date>(), "the date is \"March\"");
    Ok(())
}
