import { expect, test } from "vitest";
import { embedPath, snippetOf } from "./address.ts";

test("a title or a link cannot leave its attribute in a snippet", () => {
  const snippet = snippetOf(`http://a.test/x&y${embedPath('b"/')}`, `"><b>Tom's & co`);
  expect(snippet).toContain('src="http://a.test/x&amp;y/embed/puzzles/b%22%2F"');
  expect(snippet).toContain('title="&quot;&gt;&lt;b&gt;Tom&#39;s &amp; co"');
});
