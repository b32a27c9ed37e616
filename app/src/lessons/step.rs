//! One step: predict, then try, then explain.

use super::run::Run;
use crate::app::{App, Text};
use crate::rack::cut;
use crate::state::{Setting, State};
use crate::ui;
use leptos::prelude::*;
use std::rc::Rc;
use wattstack_lessons::{Guess, MAX_NOTE_CHARS, Prose, Question, Setup, Step};
use wattstack_words::say;

#[derive(Clone, Copy)]
struct View {
    run: Run,
    index: usize,
    /// The step's own simulator.
    sim: App,
}

pub fn view(run: Run, index: usize) -> AnyView {
    let (step, setup) = {
        let attempt = run.attempt.read_value();
        let trial = run.progress.read().answer(index).trial.and_then(|query| attempt.restore(index, &query));
        (attempt.lesson.steps[index].clone(), trial.unwrap_or_else(|| attempt.start(index).clone()))
    };
    let mut state = State::default();
    let _ = state.set(Setting::Hold, setup.hold.id());
    (state.scenario, state.pinned) = (setup.scenario, setup.pinned);
    let view = View { run, index, sim: run.app.scratch(state) };
    ui::effect(move |again| view.notice_change(again));
    cut::layout(view.sim, &step.show, Some(view.panel(&step)))
}

/// HTML from the lessons crate, which escapes all of a lesson's text.
pub fn prose(class: &'static str, html: Text) -> AnyView {
    view! { <div class=class inner_html=html></div> }.into_any()
}

pub fn title(text: Text) -> AnyView {
    view! { <h3 class="step-title" tabindex="-1">{text}</h3> }.into_any()
}

impl View {
    /// Saves the student's setup, and notices when it does the task.
    fn notice_change(self, changed: bool) {
        let state = self.sim.state.get();
        if !changed {
            return;
        }
        // A picture that can be dragged is as locked as the controls are.
        let (start, asks) = self.run.attempt.with_value(|a| {
            (a.start(self.index).scenario.clone(), a.lesson.steps[self.index].question != Question::None)
        });
        if asks && self.run.progress.read_untracked().answer(self.index).guess.is_none() {
            if state.scenario != start {
                self.sim.state.write().scenario = start;
            }
            return;
        }
        let query = Setup { hold: state.hold(), scenario: state.scenario, pinned: None }.to_query();
        let first_time = self.run.progress.read_untracked().answer(self.index).result.is_none();
        let done = first_time && self.run.attempt.read_value().is_done(self.index, &self.sim.study.read_untracked());
        self.run.record(&|progress| {
            let answer = progress.answer_mut(self.index);
            answer.trial = Some(query.clone());
            answer.result = answer.result.take().or(done.then(|| query.clone()));
        });
        if done {
            self.run.report();
        }
    }

    fn html(self, pick: fn(&Step) -> &Prose, label: &'static str) -> Text {
        self.sim.text(move |words| {
            let attempt = self.run.attempt.read_value();
            let prose = pick(&attempt.lesson.steps[self.index]);
            match label {
                "" => attempt.html(self.index, prose, words),
                _ => format!(
                    "<b>{}</b> {}",
                    wattstack_charts::escape(&words.get(label)),
                    attempt.line_html(self.index, prose, words)
                ),
            }
        })
    }

    fn panel(self, step: &Step) -> AnyView {
        let Self { run, index, sim } = self;
        let asks = step.question != Question::None;
        let locked = ui::flag(move || asks && run.progress.read().answer(index).guess.is_none());
        let done = ui::flag(move || run.progress.read().answer(index).result.is_some());
        let place = sim.text(move |words| {
            say!(words, "lesson.step", step = (index + 1).to_string(), steps = run.steps().to_string())
        });

        let mut parts = vec![ui::paragraph("help", place), title(step.title.clone().into())];
        if index == 0 {
            parts.push(prose(
                "prose",
                sim.text(move |words| run.attempt.with_value(|a| a.html(0, &a.lesson.intro, words))),
            ));
        }
        parts.push(prose("prose", self.html(|step| &step.text, "")));
        if asks {
            let question = step.question.clone();
            parts.push(ui::dynamic(move || if locked.get() { untrack(|| self.ask(&question)) } else { self.recap() }));
        }
        let task = move || {
            view! { <div class="task" tabindex="-1" inner_html=self.html(|step| &step.task, "lesson.try")></div> }
                .into_any()
        };
        parts.push(ui::dynamic(
            move || if locked.get() { ui::paragraph("help", sim.word("lesson.locked")) } else { task() },
        ));
        parts.push(
            view! { <fieldset class="locked" disabled=locked>{cut::controls(sim, &step.controls)}</fieldset> }
                .into_any(),
        );
        if step.hint.is_started() {
            parts.push(ui::disclosure("", sim.word("lesson.hint"), prose("prose", self.html(|step| &step.hint, ""))));
        }
        parts.push(view! { <div role="status">{ui::when(done, move || self.feedback())}</div> }.into_any());
        parts.push(ui::when(done, move || self.note()));

        let next = move || {
            let label = if index + 1 < run.steps() { "lesson.next" } else { "lesson.finish" };
            ui::button("primary", sim.word(label), move || run.go(index + 1))
        };
        let again = move || {
            run.record(&|progress| progress.answer_mut(index).trial = None);
            *run.restarts.write() += 1;
            sim.host().focus(".step-title");
        };
        let skip = move || ui::button("quiet", sim.word("lesson.skip"), move || run.go(index + 1));
        let mut buttons = vec![
            ui::dynamic(move || if done.get() { next() } else { skip() }),
            ui::button("quiet", sim.word("lesson.again"), again),
        ];
        if index > 0 {
            buttons.push(ui::button("quiet", sim.word("lesson.back"), move || run.go(index - 1)));
        }
        parts.push(ui::group("actions", buttons));
        ui::many(parts)
    }

    fn ask(self, question: &Question) -> AnyView {
        let Self { run, index, sim } = self;
        let (guess, error) = (RwSignal::new(None), RwSignal::new(String::new()));
        let (input, needed) = match question {
            Question::Choice(options) => {
                let chosen: Rc<dyn Fn(usize)> = Rc::new(move |option| guess.set(Some(Guess::Option(option))));
                let radio = |option: usize| {
                    let (chosen, label) = (
                        chosen.clone(),
                        sim.text(move |words| {
                            let attempt = run.attempt.read_value();
                            let Question::Choice(options) = &attempt.lesson.steps[index].question else {
                                return String::new();
                            };
                            attempt.line_html(index, &options[option].0, words)
                        }),
                    );
                    view! { <label><input type="radio" name="guess" on:change=move |_| chosen(option) /><span inner_html=label></span></label> }.into_any()
                };
                (ui::many((0..options.len()).map(radio).collect()), "lesson.choose")
            }
            Question::Number { unit, .. } => {
                let unit_text = unit.clone();
                let typed = move |event| {
                    let text = event_target_value(&event);
                    let number = sim.words_now().notation().read(text.trim().trim_end_matches(unit_text.as_str()));
                    guess.set(number.map(Guess::Number));
                };
                let field = view! { <label>{sim.word("lesson.guess")}<input type="text" name="guess" inputmode="decimal" autocomplete="off" on:input=typed />{unit.clone()}</label> };
                (field.into_any(), "lesson.type")
            }
            Question::None => return ui::nothing(),
        };
        let commit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            let Some(guess) = guess.get_untracked() else { return error.set(sim.words_now().get(needed)) };
            run.record(&|progress| progress.answer_mut(index).guess = Some(guess));
            sim.host().focus(".task");
        };
        view! {
            <form class="predict" on:submit=commit>
                <fieldset class="list"><legend inner_html=self.html(|step| &step.predict, "lesson.predict")></legend>{input}</fieldset>
                <p class="error" role="alert">{Text::from(error)}</p>
                <button class="primary">{sim.word("lesson.commit")}</button>
            </form>
        }
        .into_any()
    }

    fn recap(self) -> AnyView {
        let guess = self.sim.text(move |words| {
            let guess = self.run.progress.read_untracked().answer(self.index).guess;
            let text = guess.map(|guess| self.run.attempt.read_value().guess_text(self.index, guess, words));
            format!("{} {}", words.get("lesson.guess"), text.unwrap_or_default())
        });
        ui::group(
            "recap",
            vec![prose("", self.html(|step| &step.predict, "lesson.predict")), ui::paragraph("strong", guess)],
        )
    }

    fn feedback(self) -> AnyView {
        let (words, answer) = (self.sim.words.get(), self.run.progress.read_untracked().answer(self.index));
        let Some(outcome) = self.run.attempt.read_value().outcome_of(self.index, &answer, &words) else {
            return ui::nothing();
        };
        let (class, key) = match outcome.right {
            Some(false) => ("aside feedback", "lesson.wrong"),
            Some(true) => ("aside feedback good", "lesson.right"),
            None => ("aside feedback good", "lesson.solved"),
        };
        let headline = format!("{} {}", words.get(key), outcome.answer);
        ui::group(class, vec![ui::line("strong", headline), prose("prose", outcome.html().into())])
    }

    fn note(self) -> AnyView {
        let Self { run, index, sim } = self;
        let label = sim.text(|words| format!("{} {}", words.get("lesson.explain"), words.get("lesson.own_words")));
        let typed = move |event| run.record(&|progress| progress.answer_mut(index).note = event_target_value(&event));
        let note = run.progress.read_untracked().answer(index).note;
        view! { <label class="field">{label}<textarea rows="2" maxlength=MAX_NOTE_CHARS.to_string() prop:value=note on:input=typed></textarea></label> }
            .into_any()
    }
}
