//! The JSON routes.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::Server;
use super::identity::Identity;
use crate::db::Registration;
use crate::live::Period;
use crate::live::protocol::Me;

#[derive(Deserialize)]
pub struct Form {
    nickname: String,
    email: String,
    #[serde(default)]
    consent: bool,
}

/// A sentence for the player, sent as `{"error": …}`.
pub struct Failure {
    status: StatusCode,
    message: String,
}

pub async fn leaderboard(State(server): State<Arc<Server>>) -> Response {
    let standings = server.hub.storage.standings.borrow().clone();
    Json(json!({ "standings": *standings })).into_response()
}

pub async fn register(
    State(server): State<Arc<Server>>,
    identity: Identity,
    form: Result<Json<Form>, JsonRejection>,
) -> Result<Json<Me>, Failure> {
    // The rejection's own text can quote the form, e-mail and all.
    let Json(form) = form.map_err(|rejection| {
        Failure::new(rejection.status(), "Send a nickname, an e-mail and consent as JSON, in at most 4 KiB.")
    })?;
    let now = Timestamp::now();
    if !Period::at(now, &server.config).allows_registration() {
        return Err(Failure::new(StatusCode::FORBIDDEN, "Registration has closed."));
    }
    if identity.is_new() {
        return Err(Failure::new(StatusCode::UNAUTHORIZED, "Allow cookies for this site, then play a game."));
    }
    if !form.consent {
        return Err(Failure::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            "Tick the box to agree before you enter.",
        ));
    }
    let registration = Registration::new(&form.nickname, &form.email, server.config.limits.name_length)
        .map_err(|message| Failure::new(StatusCode::UNPROCESSABLE_ENTITY, message))?;
    let (player, config) = (identity.player, server.config.clone());
    let profile = server.hub.storage.change_entries(move |db| {
        db.register(player, &registration, &config.consent, now)?;
        db.profile(player)
    });
    Ok(Json(profile.await?.into()))
}

pub async fn withdraw(State(server): State<Arc<Server>>, identity: Identity) -> Result<Json<Me>, Failure> {
    let player = identity.player;
    let profile = server.hub.storage.change_entries(move |db| {
        db.withdraw(player)?;
        db.profile(player)
    });
    Ok(Json(profile.await?.into()))
}

pub async fn not_me(identity: Identity) -> Result<Response, Failure> {
    Ok((identity.replaced()?.set_cookie(), Json(Me::default())).into_response())
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        eprintln!("a request failed: {error:#}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong here. Please try again.")
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.message }))).into_response()
    }
}
