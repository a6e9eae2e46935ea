use downstack_kit::Context;
use downstack_theme::program_of;

/// The theme's strength for each effect. With reduced motion there is only a steady edge.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strengths {
    pub is_calm: bool,
    pub backdrop_follows_clears: bool,
    pub lock_flash: f32,
    pub drop_trail: f32,
    pub clear_burst: f32,
    pub action_text: f32,
    pub danger: f32,
    pub edge_light: f32,
    pub beams: f32,
    pub spring: f32,
    pub combo: f32,
    pub attacks: f32,
    pub endings: f32,
}

impl Strengths {
    pub fn of(cx: &Context) -> Self {
        let (effects, backdrop) = (&cx.theme().effects, program_of(&cx.theme().backdrop));
        let edge_light = effects.edge_light.get();
        if cx.prefers_reduced_motion() {
            return Self { is_calm: true, edge_light, ..Self::default() };
        }
        Self {
            is_calm: false,
            backdrop_follows_clears: backdrop.is_some_and(|(shader, _)| shader.reads("since_clear")),
            lock_flash: effects.lock_flash.get(),
            drop_trail: effects.drop_trail.get(),
            clear_burst: effects.clear_burst.get(),
            action_text: effects.action_text.get(),
            danger: effects.danger.get(),
            edge_light,
            beams: effects.beams.get(),
            spring: effects.spring.get(),
            combo: effects.combo.get(),
            attacks: effects.attacks.get(),
            endings: effects.endings.get(),
        }
    }
}
