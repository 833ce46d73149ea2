package dev.tactic.app.command;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.certificate.Certificate;
import dev.tactic.analysis.certificate.NoCertificate;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.UserError;
import dev.tactic.players.Player;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The file that {@code verify --certificate} writes. */
final class CertificateFile {
  private final Path file;
  private final Path folder;

  /** Fails now, and not after the proof, if the file cannot be written or is one of the inputs. */
  CertificateFile(Path file, Listings inputs) throws IOException {
    this.file = file;
    for (String path : inputs.paths()) {
      if (Files.exists(file)
          && new File(path).isAbsolute()
          && Files.isSameFile(file, Path.of(path))) {
        throw new UserError("--certificate names " + file + ", which is a part of the program");
      }
    }
    AtomicFile.prepare(file);
    folder = file.toAbsolutePath().resolveSibling("").toRealPath();
  }

  /** Writes it or says why not, and returns the command's exit status. */
  int write(Player player, Report report, Console console) throws IOException {
    try (TerminalMonitor monitor = new TerminalMonitor(console)) {
      AtomicFile.write(file, Certificate.of(player, report, this::pathTo, monitor));
    } catch (NoCertificate refusal) {
      String stale = Files.exists(file) ? " " + file + " is left from an earlier run." : "";
      console.error("no certificate was written: " + refusal.getMessage() + "." + stale);
      return report.exitStatus() == ExitStatus.UNDECIDED ? ExitStatus.UNDECIDED : ExitStatus.ERROR;
    }
    console.note("Wrote " + file + ". To have SWI-Prolog check it: swipl " + file);
    return report.exitStatus();
  }

  /** Relative where it can be, so that a folder with both files can be moved. */
  private Optional<String> pathTo(Source source) {
    if (!new File(source.path()).isAbsolute()) {
      return Optional.empty();
    }
    Path path = Path.of(source.path());
    Path seen = path.getRoot().equals(folder.getRoot()) ? folder.relativize(path) : path;
    return Optional.of(seen.toString().replace(File.separatorChar, '/'));
  }
}
