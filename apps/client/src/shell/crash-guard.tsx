import { Component, type ReactNode } from "react";
import { reasonOf } from "./attempt.ts";
import { Doorway } from "./doorway.tsx";

interface State {
  fault?: string;
}

/** React has no hook for this. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { fault: reasonOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Doorway title="This page stopped" text={this.state.fault}>
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Doorway>
    );
  }
}
