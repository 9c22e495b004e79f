//! Clears up when the run is interrupted. Without a handler the worst that is left is a hidden file, so a failure
//! to set one is no error.

use super::draft::remove_drafts;

/// A signal that was ignored at the start, as under `nohup`, stays ignored. Any other ends the run as it would have.
#[cfg(unix)]
pub(super) fn remove_drafts_on_interrupt() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // Where the system does not say, a hang-up is left alone, since that is the one that people ignore.
    let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
    let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            remove_drafts();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// A bit for each signal, from the first.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
pub(super) fn remove_drafts_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        remove_drafts();
        std::process::exit(130);
    });
}
