//! What the benchmarks of the app share.

#[path = "../../tests/common/server.rs"]
pub mod server;

use std::time::Duration;

use serde_json::Value;

pub fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|rank| times[(times.len() * rank).div_ceil(100) - 1]);
    let count = times.len();
    println!(
        "{what}: median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?} of {count}"
    );
}

pub fn random_move(view: &Value, rng: &mut fastrand::Rng) -> Option<String> {
    Some(rng.choice(view["board"]["legal"].as_array()?)?.as_str()?.to_owned())
}
