import { Component, type ReactNode } from "react";
import { Waiting } from "../shell/doorway.tsx";

interface Props {
  /** Removes the guard, if nobody is signed in any more. */
  recheck: () => Promise<void>;
  children: ReactNode;
}

type State = { status: "fine" } | { status: "checking" | "failed"; fault: unknown };

/** A screen stops when its sign-in is ended from elsewhere. That leads to the entrance; other faults pass. */
export class SignOutGuard extends Component<Props, State> {
  override state: State = { status: "fine" };

  static getDerivedStateFromError(fault: unknown): State {
    return { status: "checking", fault };
  }

  override componentDidCatch(fault: unknown): void {
    const pass = (): void => this.setState({ status: "failed", fault });
    this.props.recheck().then(pass, pass);
  }

  override render(): ReactNode {
    if (this.state.status === "failed") throw this.state.fault;
    return this.state.status === "fine" ? this.props.children : <Waiting text="One moment…" />;
  }
}
