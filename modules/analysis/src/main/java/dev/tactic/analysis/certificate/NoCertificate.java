package dev.tactic.analysis.certificate;

/** A result that no certificate can cover. The message says why. */
public final class NoCertificate extends RuntimeException {
  private static final long serialVersionUID = 1L;

  NoCertificate(String reason) {
    super(reason, null, false, false);
  }
}
