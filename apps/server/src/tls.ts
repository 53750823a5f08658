import { createPrivateKey, X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import { bytesOf, cannotRead, textIn } from "./text-file.ts";

const MAX_PEM_BYTES = 1024 * 1024;

/** Both as PEM text. */
export interface Tls {
  cert: string;
  key: string;
}

function explained<Result>(attempt: () => Result, explain: (error: Error) => string): Result {
  try {
    return attempt();
  } catch (cause) {
    throw new Error(explain(cause as Error), { cause });
  }
}

/** Decoded here, because Windows may save a file with a byte order mark or as UTF-16, and OpenSSL reads neither. */
function textOf(file: string): string {
  const bytes = explained(
    () => bytesOf(file, MAX_PEM_BYTES, "It is too large to be a certificate or a key."),
    (error) => cannotRead(file, error),
  );
  return explained(
    () => textIn(bytes),
    () => `${file} is not text. Convert it to PEM.`,
  );
}

/** Reads a certificate and its key, and says in one line what is wrong with them. */
export function readTls(certFile: string, keyFile: string): Tls {
  const tls = { cert: textOf(certFile), key: textOf(keyFile) };
  const certificate = explained(
    () => new X509Certificate(tls.cert),
    () => `${certFile} holds no certificate in PEM form, which starts with -----BEGIN CERTIFICATE-----.`,
  );
  if (/BEGIN ENCRYPTED PRIVATE KEY|Proc-Type: 4,ENCRYPTED/.test(tls.key))
    throw new Error(`${keyFile} is encrypted. Make a copy without the passphrase, with openssl pkey.`);
  const key = explained(
    () => createPrivateKey(tls.key),
    () =>
      `${keyFile} holds no private key in PEM form, which starts with a line like -----BEGIN PRIVATE KEY-----.`,
  );
  if (!certificate.checkPrivateKey(key))
    throw new Error(`The key in ${keyFile} does not belong to the first certificate in ${certFile}.`);
  explained(
    () => createSecureContext(tls),
    ({ message }) => `Cannot serve with ${certFile} and ${keyFile}: ${message}`,
  );
  return tls;
}
