//! Spreads work over the cores, and keeps its order.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};

/// Past this many, reading and writing are what takes the time.
const MOST_WORKERS: usize = 4;
/// How many items each worker may be ahead, which bounds the memory in use.
const ITEMS_AHEAD: usize = 4;

/// Does `work` on each item, and gives the results to `take` in order until it fails. One item needs no thread.
pub fn map_in_order<T: Send, U: Send, E>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    let mut items = items.peekable();
    if let Some(first) = items.next() {
        take(work(first))?;
    }
    if items.peek().is_none() {
        return Ok(());
    }
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        let workers: Vec<_> =
            (0..cores).filter(|_| cores > 1).map_while(|_| spawn(scope, &work)).collect();
        if workers.is_empty() {
            return items.try_for_each(|item| take(work(item)));
        }
        let (mut sent, mut taken) = (0, 0);
        loop {
            while sent - taken < workers.len() * ITEMS_AHEAD
                && let Some(item) = items.next()
            {
                // A worker is gone only if it panicked, and then so does the scope.
                let _ = workers[sent % workers.len()].0.send(item);
                sent += 1;
            }
            match (taken < sent).then(|| workers[taken % workers.len()].1.recv()) {
                Some(Ok(result)) => take(result)?,
                _ => return Ok(()),
            }
            taken += 1;
        }
    })
}

/// Gives `None` where the system allows no more threads.
fn spawn<'s, T: Send + 's, U: Send + 's>(
    scope: &'s Scope<'s, '_>,
    work: &'s (impl Fn(T) -> U + Sync),
) -> Option<(Sender<T>, Receiver<U>)> {
    let (send_item, items) = mpsc::channel();
    let (send_result, results) = mpsc::channel();
    let serve = move || items.into_iter().all(|item| send_result.send(work(item)).is_ok());
    thread::Builder::new().spawn_scoped(scope, serve).ok().map(|_| (send_item, results))
}
