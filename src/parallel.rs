//! Spreads work over the cores, and keeps its order.

use std::collections::BTreeMap;
use std::sync::{Mutex, mpsc};
use std::thread;

/// How many items each core may be ahead, which bounds the memory in use.
const ITEMS_AHEAD: usize = 3;

/// Does `work` on each item, and gives the results to `take` in order until it fails.
///
/// The calling thread works too whenever it would wait, so one item, or a system that allows no threads, needs none.
pub fn map_in_order<T: Send, U: Send, E>(
    most_cores: usize,
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    let Some(first) = items.next() else { return Ok(()) };
    let Some(second) = items.next() else { return take(work(first)) };
    let mut items = [first, second].into_iter().chain(items).fuse();
    let cores = thread::available_parallelism().map_or(1, usize::from).min(most_cores);
    let (enqueue, queue) = mpsc::channel();
    let (queue, work) = (&Mutex::new(queue), &work);
    // `move` makes the queue close on any return, which ends the helpers.
    thread::scope(move |scope| {
        let (send_result, results) = mpsc::channel();
        for send_result in vec![send_result; cores - 1] {
            let help = move || {
                let jobs = std::iter::from_fn(|| queue.lock().ok()?.recv().ok());
                jobs.map(|(index, item)| (index, work(item)))
                    .try_for_each(|done| send_result.send(done).ok())
            };
            let _ = thread::Builder::new().spawn_scoped(scope, help);
        }
        // A new thread can wait behind this one for milliseconds, but one woken from sleep goes to an idle core.
        thread::yield_now();
        let mut sent = 0;
        let mut taken = 0;
        let mut done = BTreeMap::new();
        loop {
            while sent - taken < cores * ITEMS_AHEAD
                && let Some(item) = items.next()
            {
                let _ = enqueue.send((sent, item));
                sent += 1;
            }
            done.extend(results.try_iter());
            if let Some(result) = done.remove(&taken) {
                take(result)?;
                taken += 1;
                continue;
            }
            let job = queue.try_lock().ok().and_then(|queue| queue.try_recv().ok());
            if let Some((index, item)) = job {
                done.insert(index, work(item));
            } else if taken < sent
                && let Ok((index, result)) = results.recv()
            {
                done.insert(index, result);
            } else {
                return Ok(());
            }
        }
    })
}
