//! The counts and times in a CSV file of rocprofiler-compute.

use rocpd_import::Sheet;

/// A cell's number, or why it has none that can be trusted.
pub(super) fn number(sheet: &Sheet<'_>, column: usize) -> Result<f64, &'static str> {
    match sheet.number(column)? {
        number if number.is_finite() && number >= 0.0 => Ok(number),
        _ => Err("is not a plain, finite number of 0 or more"),
    }
}

/// The time between two cells, which can have more digits than an `f64`.
pub(super) fn duration(sheet: &Sheet<'_>, start: usize, end: usize) -> Result<f64, &'static str> {
    let whole = |column| {
        let cell = Some(sheet.cell(column)).filter(|cell| !cell.contains('e'))?;
        cell.split(['.', ',']).next()?.parse::<i128>().ok()
    };
    let (last, first) = (number(sheet, end)?, number(sheet, start)?);
    match whole(end).zip(whole(start)) {
        None => Err("was rounded by a spreadsheet"),
        Some(_) if last < first => Err("ends before it starts"),
        Some(_) if last < 2_f64.powi(52) => Ok(last - first),
        Some((end, start)) => Ok((end - start).max(0) as f64),
    }
}
