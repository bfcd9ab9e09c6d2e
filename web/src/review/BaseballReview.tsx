import "../games/baseball/baseball.css";
import type { Schema } from "../api/types";
import { Result } from "../games/baseball/History";
import { formatNumber } from "../lib/format";
import { count, strings } from "../lib/i18n";
import { Advice, about, Meter, Narrowing, type ReviewProps, Steps, Verdict } from "./parts";

const t = strings({
  en: {
    flawless: "Flawless! No other guess would have been quicker on average.",
    soundSoFar: "The number was not found, but no other guess would have been quicker.",
    cost: (guesses: string) => `Sharper choices would have saved ${guesses} guesses on average.`,
    lucky: "The replies were lucky.",
    unlucky: "The replies were unlucky.",
    fair: "Luck played little part.",
    par: "Best play needs",
    choices: "Choices",
    luck: "Luck",
    taken: "Guesses taken",
    sum: "Counted in guesses: + added some, − saved some.",
    narrowing: "Numbers that still fitted",
    afterEach: "After each guess",
    left: (before: string, after: number) => `${before} → ${count(after, "number")}`,
    stepCost: (guesses: string) => `(this one needs ${guesses} more guesses on average)`,
    saved: (guesses: string) => `A lucky reply: it saved ${guesses} guesses.`,
    lost: (guesses: string) => `An unlucky reply: it added ${guesses} guesses.`,
    contradicts: (round: number, guess: string) =>
      `It could not be the answer: guess ${round} (${guess}) had ruled it out.`,
  },
  ko: {
    flawless: "완벽해요! 평균적으로 이보다 빨리 맞히는 방법은 없어요.",
    soundSoFar: "정답까지 가지는 못했지만, 고른 숫자는 모두 최선이었어요.",
    cost: (guesses) => `더 좋은 숫자를 골랐다면 평균 ${guesses}번을 아낄 수 있었어요.`,
    lucky: "운은 좋은 편이었어요.",
    unlucky: "운은 따라 주지 않았어요.",
    fair: "운은 보통이었어요.",
    par: "최선의 평균",
    choices: "고른 숫자",
    luck: "운",
    taken: "던진 횟수",
    sum: "던진 횟수로 따진 값이에요. +는 늘어난 만큼, −는 아낀 만큼이에요.",
    narrowing: "남은 후보 숫자",
    afterEach: "회차",
    left: (before, after) => `후보 ${before} → ${formatNumber(after)}개`,
    stepCost: (guesses) => `(던진 숫자는 평균 ${guesses}번 더 걸려요)`,
    saved: (guesses) => `운이 좋아 ${guesses}번을 아꼈어요.`,
    lost: (guesses) => `운이 나빠 ${guesses}번이 늘었어요.`,
    contradicts: (round, guess) =>
      `${round}회차(${guess}) 결과와 맞지 않아 정답일 수 없는 숫자였어요.`,
  },
});

/** Less than this many guesses rounds to none. */
const negligible = 0.005;
const notableLuck = 0.25;

function guesses(exact: boolean, value: number, signed = false): string {
  const sign = !signed || Math.abs(value) < negligible ? "" : value > 0 ? "+" : "−";
  return about(exact, sign + formatNumber(Math.abs(value), 2));
}

export function BaseballReview({ analysis }: ReviewProps<Schema["BaseballReview"]>) {
  const { steps, par, cost, luck, exact } = analysis;
  const solved = steps.some(({ guess, strikes }) => strikes === guess.length);
  const praise = solved ? t.flawless : t.soundSoFar;
  const skill = cost < negligible ? praise : t.cost(guesses(exact, cost));
  const fortune = Math.abs(luck) < notableLuck ? t.fair : luck > 0 ? t.lucky : t.unlucky;
  const longest = par + cost + Math.max(0, -luck);
  const span = (from: number, to: number): [number, number] => [from / longest, to / longest];

  function drawStep(step: (typeof steps)[number], index: number) {
    const { guess, strikes, balls, before, after, contradicts } = step;
    return (
      <li key={guess}>
        <span class="review-token">{index + 1}</span>
        <div>
          <p class="review-head">
            <b class="digits">{guess}</b>
            <Result row={{ guess, strikes, balls, outs: guess.length - strikes - balls }} />
            <span class="muted">{t.left(formatNumber(before), after)}</span>
          </p>
          <Advice isBest={step.cost < negligible}>
            <b class="digits">{step.best}</b> {t.stepCost(guesses(step.exact, step.cost))}
          </Advice>
          {Math.abs(step.luck) >= notableLuck && (
            <p class="muted">
              {(step.luck > 0 ? t.saved : t.lost)(guesses(step.exact, step.luck))}
            </p>
          )}
          {contradicts !== null && (
            <p class={step.cost < negligible ? "muted" : "review-bad"}>
              {t.contradicts(contradicts + 1, steps[contradicts]?.guess ?? "")}
            </p>
          )}
        </div>
      </li>
    );
  }

  return (
    <>
      <Verdict says={`${skill} ${fortune}`} exact={exact}>
        <div class="review-meters">
          <Meter label={t.par} span={span(0, par)} figure={guesses(exact, par)} faint />
          <Meter
            label={t.choices}
            span={span(par, par + cost)}
            figure={guesses(exact, cost, true)}
          />
          <Meter
            label={t.luck}
            span={span(par + cost, par + cost - luck)}
            figure={guesses(exact, -luck, true)}
          />
          {solved && (
            <Meter
              label={t.taken}
              span={span(0, steps.length)}
              figure={`= ${steps.length}`}
              faint
            />
          )}
        </div>
        <p class="muted small">{t.sum}</p>
      </Verdict>
      <Narrowing
        title={t.narrowing}
        caption={t.afterEach}
        steps={steps.map((step, index) => ({ ...step, label: String(index + 1) }))}
      />
      <Steps>{steps.map(drawStep)}</Steps>
    </>
  );
}
