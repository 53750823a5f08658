import { type ReactNode, useState } from "react";
import { useRoute } from "wouter";
import { Form, NameField, PasswordField } from "../account/form.tsx";
import { Doorway } from "./doorway.tsx";
import type { House } from "./session.ts";

const WAYS = {
  guest: {
    offer: "Play as a guest",
    text: "Crew a ship with your friends. All you need is a name.",
    path: "/guests",
    submit: "Come aboard",
  },
  member: { offer: "Sign in", text: "Sign in to come aboard.", path: "/session", submit: "Sign in" },
  register: {
    offer: "Register",
    text: "Keep your name and your games. No e-mail needed.",
    path: "/members",
    submit: "Register",
  },
};
type Way = keyof typeof WAYS;

interface Props {
  house: House;
  onSignedIn: () => Promise<void>;
  /** Goes back to a page that needs no sign-in. */
  onDecline?: () => void;
}

export function SignIn({ house, onSignedIn, onDecline }: Props): ReactNode {
  const { policy, passwordLength } = house;
  const [invited] = useRoute("/rooms/:id");
  const [shown] = useRoute("/workshop/:id");
  const [puzzling] = useRoute("/puzzles/*");
  const [way, setWay] = useState<Way>(policy.guests ? "guest" : "member");
  const open: Record<Way, boolean> = { guest: policy.guests, member: true, register: policy.registration };
  const others = (Object.keys(WAYS) as Way[]).filter((other) => open[other] && other !== way);
  const { text, path, submit } = WAYS[way];
  const usual = puzzling ? "Come aboard to be in the scores, and to make puzzles." : text;
  const welcome = shown ? "Come aboard to see this design, and to play it." : usual;

  return (
    <Doorway title="Wardroom" text={invited ? "Your friends are expecting you." : welcome}>
      <Form key={way} path={path} submit={submit} onDone={onSignedIn}>
        {way === "guest" ? (
          <NameField label="Your name" autoComplete="nickname" />
        ) : (
          <>
            <NameField label="Username" autoComplete="username" />
            <PasswordField
              label="Password"
              name="password"
              length={way === "register" ? passwordLength : undefined}
            />
          </>
        )}
      </Form>
      {others.length > 0 ? (
        <div className="other-ways">
          {others.map((other) => (
            <button key={other} onClick={() => setWay(other)}>
              {WAYS[other].offer}
            </button>
          ))}
        </div>
      ) : (
        <p className="quiet">No account? Ask whoever runs this server.</p>
      )}
      {onDecline && <button onClick={onDecline}>Not now</button>}
    </Doorway>
  );
}
