import { type ReactNode, type SubmitEvent, useState } from "react";
import { Failed, Loading } from "../records/ledger.tsx";
import { useAnswer } from "../records/use-answer.ts";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";

const MAX_NOTICE_LENGTH = 300;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Posted {
  notice: { text: string; postedAt: string | number } | null;
}

export function NoticeForm(): ReactNode {
  const { value, failure, reload } = useAnswer<Posted>("/notice");
  const { run, busy, refusal } = useAttempt();
  const [text, setText] = useState("");

  function post(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      await api("PUT", "/notice", { text });
      setText("");
      reload();
    });
  }

  if (!value)
    return (
      <div className="panel">
        {failure ? <Failed reason={failure.reason} onRetry={reload} /> : <Loading />}
      </div>
    );
  const { notice } = value;
  return (
    <form className="panel stack admin-notice" onSubmit={post}>
      <div role="status">
        {notice ? (
          <blockquote>
            <span className="eyebrow">Posted {WHEN.format(new Date(notice.postedAt))}</span>
            <p dir="auto">{notice.text}</p>
          </blockquote>
        ) : (
          <p className="quiet">No notice is up. One is shown to everyone, until you remove it.</p>
        )}
      </div>
      <label>
        New notice
        <textarea
          rows={3}
          maxLength={MAX_NOTICE_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <Refusal text={refusal} />
      <div className="row">
        <button className="primary" disabled={busy || !text.trim()}>
          {notice ? "Replace the notice" : "Post the notice"}
        </button>
        {notice && (
          <button
            type="button"
            disabled={busy}
            onClick={() => run(() => api("DELETE", "/notice").then(reload))}
          >
            Remove the notice
          </button>
        )}
        <small className="quiet">
          {text.length} of {MAX_NOTICE_LENGTH} characters
        </small>
      </div>
    </form>
  );
}
