//! Delta debugging: the fewest items, in their order, that still fail.

/// `fails` is true of `items`. Of the result it is true too, and false without any one item.
pub fn shrink<T: Clone, E>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut size = items.len().div_ceil(2);
    while size > 0 {
        let before = items.len();
        // From the end, since what follows the first failure is never needed.
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(size);
            let rest = [&items[..start], &items[end..]].concat();
            if !rest.is_empty() && fails(&rest)? {
                items = rest;
            }
            end = start;
        }
        size = if size > 1 { size.div_ceil(2) } else { usize::from(items.len() < before) };
    }
    Ok(items)
}
