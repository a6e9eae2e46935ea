use downstack_kit::Registry;
use downstack_plugins::{
    language, online, openers, practice, puzzles, records, replay, review, settings, themes, versus,
};

/// The game's own plugins, in the order of their menu entries.
pub fn registry() -> Registry {
    Registry::with(&[
        downstack_scene::register,
        versus::register,
        online::register,
        versus::register_score_match,
        downstack_scene::register_welcome,
        practice::register,
        openers::register,
        puzzles::register,
        review::register,
        records::register,
        replay::register,
        language::register,
        themes::register,
        settings::register,
        register_languages,
    ])
}

fn register_languages(registry: &mut Registry) {
    macro_rules! add {
        ($($code:literal),*) => {
            $(registry.add_words($code, include_str!(concat!("../../../assets/lang/", $code, ".ftl")));)*
        };
    }
    add!("de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-Hans");
}
