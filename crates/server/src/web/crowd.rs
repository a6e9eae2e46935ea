//! A limit on connections under which the idlest makes way, so that holding many open keeps nobody out.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

pub struct Crowd {
    capacity: usize,
    /// A member that was active more lately than this keeps its place, and the newcomer is refused.
    shortest_idle: Duration,
    /// Times are microseconds since this.
    epoch: Instant,
    members_admitted: AtomicU64,
    /// By when each was filed, and its number. Activity does not lock this, so the order is mended on eviction.
    members: Mutex<BTreeMap<(u64, u64), Arc<Member>>>,
}

struct Member {
    number: u64,
    filed_at: AtomicU64,
    active_at: AtomicU64,
    evicted: Notify,
}

/// A place in the crowd, until it is dropped.
pub struct Pass {
    crowd: Arc<Crowd>,
    member: Arc<Member>,
}

impl Crowd {
    pub fn new(capacity: usize, shortest_idle: Duration) -> Arc<Self> {
        let (members_admitted, members) = Default::default();
        Arc::new(Self { capacity, shortest_idle, epoch: Instant::now(), members_admitted, members })
    }

    pub fn admit(self: &Arc<Self>, now: Instant) -> Option<Pass> {
        let (mut members, now) = (self.members(), self.micros(now));
        while members.len() >= self.capacity {
            let first = members.first_entry()?;
            let (filed_at, active_at) = (first.key().0, first.get().active_at.load(Relaxed));
            if active_at > filed_at {
                let member = first.remove();
                member.filed_at.store(active_at, Relaxed);
                members.insert((active_at, member.number), member);
            } else if Duration::from_micros(now.saturating_sub(filed_at)) >= self.shortest_idle {
                first.remove().evicted.notify_one();
            } else {
                return None;
            }
        }
        let number = self.members_admitted.fetch_add(1, Relaxed);
        let member =
            Arc::new(Member { number, filed_at: now.into(), active_at: now.into(), evicted: Notify::new() });
        members.insert((now, number), member.clone());
        Some(Pass { crowd: self.clone(), member })
    }

    fn micros(&self, time: Instant) -> u64 {
        (time - self.epoch).as_micros() as u64
    }

    fn members(&self) -> MutexGuard<'_, BTreeMap<(u64, u64), Arc<Member>>> {
        self.members.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    pub fn note_activity(&self, now: Instant) {
        self.member.active_at.store(self.crowd.micros(now), Relaxed);
    }

    /// Returns when the place has gone to a newcomer. It is safe to cancel.
    pub async fn evicted(&self) {
        self.member.evicted.notified().await;
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut members = self.crowd.members();
        members.remove(&(self.member.filed_at.load(Relaxed), self.member.number));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_idlest_makes_way_if_it_is_idle_enough() {
        let crowd = Crowd::new(2, Duration::from_secs(10));
        let at = |seconds| crowd.epoch + Duration::from_secs(seconds);
        let (oldest, idlest) = (crowd.admit(at(0)).unwrap(), crowd.admit(at(1)).unwrap());
        oldest.note_activity(at(5));
        assert!(crowd.admit(at(10)).is_none());
        let newcomer = crowd.admit(at(11)).unwrap();
        assert_eq!(
            [&oldest, &idlest, &newcomer].map(|pass| pass.evicted().now_or_never()),
            [None, Some(()), None]
        );

        drop(idlest);
        assert!(crowd.admit(at(12)).is_none(), "an evicted member leaves no second place");
        drop(oldest);
        assert!(crowd.admit(at(12)).is_some());
    }
}
