//! A recording holds no token of the program's.

use rocpd_tests::query;

use super::{profile, with_sdk};
use crate::{command, outcome};

#[test]
fn tokens_stay_out_of_the_command_line_and_the_environment() {
    let folder = with_sdk();
    let mut record = command(&folder, "record -o out --keep-env APP_* -- ./program");
    record.args(["", "--login", "q7Zp2Lk9Vx4T", "--password=sesame", "--steps", "4"]);
    record.envs([("APP_TOKEN", "q7Zp2Lk9Vx4T"), ("APP_MODE", "fast"), ("OTHER", "1")]);
    let (status, _, err) = outcome(&mut record);
    assert_eq!(status, 0, "{err}");
    assert_eq!(
        query(&profile(&folder), "SELECT command, environment FROM rocpd_info_process"),
        [r#"./program  --login <secret> --password=<secret> --steps 4|{"APP_MODE":"fast"}"#]
    );
}
