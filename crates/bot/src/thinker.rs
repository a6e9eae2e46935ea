//! A mind on its own thread.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use crate::{Forfeit, Mind, Move, Situation};

/// With no question for this long, the game is paused or over, and a mind that thinks ahead is told to stop.
const IDLE: Duration = Duration::from_secs(2);

pub(crate) type Answer = Result<Option<Move>, Forfeit>;

/// Only [`wait`](Self::wait) blocks. Dropping it ends the thread, once that has finished its thought.
pub(crate) struct Thinker {
    questions: Sender<Question>,
    answers: Receiver<(u64, Answer)>,
    /// The number of the latest question, the only one whose answer is wanted.
    asked: u64,
    is_thinking: bool,
    answer: Option<Answer>,
}

struct Question {
    number: u64,
    situation: Situation,
    time: Duration,
}

impl Thinker {
    /// The mind is made on the new thread, since that may mean starting a program. `wake` follows each answer.
    pub(crate) fn start<M: Mind>(
        make: impl FnOnce() -> Result<M, Forfeit> + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (questions, inbox) = mpsc::channel::<Question>();
        let (outbox, answers) = mpsc::channel();
        let think = move || {
            let mut mind = make();
            while let Ok(oldest) = inbox.recv_timeout(IDLE).or_else(|_| {
                mind.iter_mut().for_each(Mind::rest);
                inbox.recv()
            }) {
                let Question { number, situation, time } = inbox.try_iter().last().unwrap_or(oldest);
                let answer = match &mut mind {
                    Ok(mind) => mind.choose(&situation, time),
                    Err(forfeit) => Err(forfeit.clone()),
                };
                if outbox.send((number, answer)).is_ok() {
                    wake();
                }
            }
        };
        // With no thread the channels are closed, which the first question reports.
        drop(thread::Builder::new().name("bot".into()).spawn(think));
        Self { questions, answers, asked: 0, is_thinking: false, answer: None }
    }

    /// Replaces any earlier question.
    pub(crate) fn ask(&mut self, situation: Situation, time: Duration) {
        self.forget();
        self.is_thinking = true;
        drop(self.questions.send(Question { number: self.asked, situation, time }));
    }

    /// Withdraws the question.
    pub(crate) fn forget(&mut self) {
        self.asked += 1;
        self.is_thinking = false;
        self.answer = None;
    }

    /// Hands over the answer, once.
    pub(crate) fn take_answer(&mut self) -> Option<Answer> {
        self.collect(Receiver::try_recv);
        self.answer.take()
    }

    pub(crate) fn wait(&mut self) {
        self.collect(|answers| Ok(answers.recv()?));
    }

    fn collect(&mut self, receive: impl Fn(&Receiver<(u64, Answer)>) -> Result<(u64, Answer), TryRecvError>) {
        while self.is_thinking {
            self.answer = match receive(&self.answers) {
                Ok((number, answer)) => Some(answer).filter(|_| number == self.asked),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => Some(Err(Forfeit("The bot has stopped thinking.".into()))),
            };
            self.is_thinking = self.answer.is_none();
        }
    }
}
