#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| agent_activity_log::fuzz::runs(text));
