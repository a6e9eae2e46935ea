//! What a host does for each request.

use downstack_core::{Dismissal, Entrant, Micros};

use super::Host;
use crate::{Farewell, News, Plan, Request, limits};

impl Host {
    /// A request that its sender may not make is ignored, since their role may have changed while it was on its way.
    pub(super) fn obey(&mut self, index: usize, request: Request, now: Micros) {
        let (has_free_seat, has_owner) = (self.has_free_seat(), self.has_owner());
        let is_round = |id: u32| id == self.rounds_so_far;
        let peer = &mut self.peers[index];
        let (sender, is_owner) = (peer.member.id, peer.member.is_owner);
        match request {
            Request::Report(round, report) if is_round(round) => {
                self.rule_on(sender, now, |room, seat, time, rulings| {
                    room.hear(seat, &report, time, rulings)
                });
            }
            Request::GiveUp(round) if is_round(round) => {
                self.rule_on(sender, now, |room, seat, _, rulings| {
                    room.dismiss(seat, Dismissal::Left, rulings)
                });
            }
            Request::Target(target) => {
                peer.target = target;
                self.rule_on(sender, now, |room, seat, _, rulings| room.set_target(seat, target, rulings));
            }
            Request::Ready(is_ready) if has_owner => {
                peer.member.is_ready = is_ready;
                self.has_new_members = true;
            }
            Request::Seat(is_seated) if !is_seated || has_free_seat => {
                peer.member.is_seated = is_seated;
                peer.member.is_ready = peer.member.is_bot || !has_owner;
                self.has_new_members = true;
            }
            Request::Handling(handling) => peer.handling = handling,
            Request::Chat(line) if !line.is_empty() && peer.may_chat(now) => {
                let name = peer.member.name.clone();
                self.tell_all(News::Chat(name, line));
            }
            Request::Leave => self.remove(index, None, Dismissal::Left, now),
            Request::Plan(plan) if is_owner => self.change_plan(*plan),
            Request::Handicap(member, percent) if is_owner => {
                if let Some(index) = self.index_of(member) {
                    self.peers[index].member.handicap = percent.min(Entrant::MAX_HANDICAP);
                    self.reset_readiness();
                }
            }
            Request::Remove(member) if is_owner && member != sender => {
                if let Some(index) = self.index_of(member) {
                    self.remove(index, Some(Farewell::Removed), Dismissal::Removed, now);
                }
            }
            Request::EndMatch if is_owner => self.abandon_match(now),
            _ => {}
        }
    }

    fn change_plan(&mut self, plan: Plan) {
        let plan = Plan { first_to: plan.first_to.clamp(1, limits::FIRST_TO), ..plan };
        if plan != (Plan { is_locked: plan.is_locked, ..self.plan.clone() }) {
            self.reset_readiness();
        }
        self.plan = plan;
        self.has_new_plan = true;
    }
}
