import { byId, create, setText } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {import("./protocol.js").Question} question
 * @param {(choice: number) => void} answer
 */
export function askQuestion({ text, choices }, answer) {
  setText("question-text", text);
  setText("verdict", t("question-note"));
  byId("verdict").className = "";
  const buttons = choices.map((choice, index) => {
    const button = create("button", "choice");
    button.append(create("kbd", "", String(index + 1)), create("span", "", choice));
    button.addEventListener("click", () => {
      button.classList.add("chosen");
      closeChoices();
      answer(index);
    });
    return button;
  });
  byId("choices").replaceChildren(...buttons);
}

/** @param {number} index */
export function choose(index) {
  if (!byId("choices").closest("[inert]")) choiceButtons()[index]?.click();
}

/** @param {import("./protocol.js").Verdict} verdict */
export function showVerdict({ right, answer, bonus }) {
  closeChoices();
  const chosen = choiceButtons().find((button) => button.classList.contains("chosen"));
  if (!right) mark(chosen, "wrong", "✗");
  mark(choiceButtons()[answer], "right", "✓");
  const miss = chosen ? t("question-wrong") : t("question-late");
  setText("verdict", right ? t("question-right", { bonus }) : miss);
  byId("verdict").className = right ? "right" : "wrong";
}

/**
 * @param {HTMLButtonElement | undefined} button
 * @param {string} className
 * @param {string} sign Some themes have one colour for good and bad.
 */
function mark(button, className, sign) {
  button?.classList.add(className);
  button?.querySelector("kbd")?.replaceChildren(sign);
}

function closeChoices() {
  for (const button of choiceButtons()) button.disabled = true;
}

function choiceButtons() {
  return [...byId("choices").querySelectorAll("button")];
}
