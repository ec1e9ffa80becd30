//! Writes dispatches until it is killed or the disk is full, and prints how many are committed.
//! It fails if a commit has not gone as pages, since that is the path under test.
//!
//! Its arguments are `writer FILE` or `recorder FOLDER`, and the records between two flushes.

use std::error::Error;

use rocpd_capture::Recorder;
use rocpd_capture::items::{Device, Dispatch, Symbol};
use rocpd_model::records::Event;
use rocpd_model::{AnyWriter, SchemaVersion};
use rocpd_tests::Context;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, mode, path, batch]: [String; 4] =
        std::env::args().collect::<Vec<_>>().try_into().map_err(|_| "wrong usage")?;
    let batch: i64 = batch.parse()?;
    if mode == "writer" {
        let mut writer = AnyWriter::create(&path, SchemaVersion::default())?;
        let context = Context::register(&mut writer);
        for number in 1.. {
            // New names make commits of both sorts, and long ones make overflow pages.
            let details = (number % 100 == 0).then(|| format!(r#"{{"a":"{}"}}"#, "x".repeat(5000)));
            let mut event = Event::default().with_category(format!("step {}", number / 700));
            event.extdata = details.map(Into::into);
            writer
                .write_kernel_dispatch(&context.dispatch(number, number + 1).with_event(event))?;
            if number % batch == 0 {
                writer.flush()?;
                assert!(writer.rows_as_pages() >= 2 * number.cast_unsigned(), "it went by SQL");
                println!("{number}");
            }
        }
    }
    let recorder = Recorder::options().on_failure(|error| eprintln!("{error}")).start_in(path)?;
    recorder.offer(Device::default()).and(recorder.offer(Symbol::default()))?;
    for number in (batch..).step_by(batch as usize) {
        (0..batch).try_for_each(|_| recorder.offer(Dispatch::default()))?;
        if recorder.flush().is_err() {
            break;
        }
        assert!(recorder.rows_as_pages() >= 2 * number.cast_unsigned(), "it went by SQL");
        println!("{number}");
    }
    (0..batch).try_for_each(|_| recorder.offer(Dispatch::default()))?;
    Ok(recorder.finish().map(|recorded| eprintln!("went on, and dropped {}", recorded.dropped))?)
}
