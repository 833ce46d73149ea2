package dev.tactic.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Main;
import dev.tactic.app.Prerequisite;
import dev.tactic.app.terminal.Console;
import java.awt.Component;
import java.awt.Container;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code tactic desktop}, and works its real window. */
@Timeout(120)
class WindowIT {
  private CompletableFuture<Integer> command;

  @BeforeEach
  void openWindow() throws Exception {
    Prerequisite.require(!GraphicsEnvironment.isHeadless(), "window tests", "a display");
    OutputStream nowhere = OutputStream.nullOutputStream();
    Console console =
        new Console(
            InputStream.nullInputStream(), nowhere, System.err, Console.Terminals.NONE, Map.of());
    command = CompletableFuture.supplyAsync(() -> Main.run(console, "desktop", "--think", "0"));
    awaitStatus("Your move");
  }

  @AfterEach
  void closingEndsTheCommand() throws Exception {
    if (command != null) {
      SwingUtilities.invokeLater(() -> Arrays.stream(Window.getWindows()).forEach(Window::dispose));
      assertThat(command.get()).isZero();
    }
  }

  @Test
  void aPersonLosesTakesItBackAndAsksForHints() throws Exception {
    press("cell 2");
    awaitMoves(3);
    awaitStatus("Your move");
    press("cell 8");
    awaitStatus("X wins");

    press("Undo");
    awaitMoves(3);
    press("Hints");
    await(AbstractButton.class, cell -> cell.getText().equals("loss"));
  }

  @Test
  void twoAgentsDrawAndAnotherSizeStartsANewGame() throws Exception {
    work("O is played by", JComboBox.class, seat -> seat.setSelectedIndex(1));
    awaitStatus("A draw");
    awaitMoves(9);

    work("Size", JComboBox.class, size -> size.setSelectedIndex(1));
    awaitStatus("X wins");
    await(AbstractButton.class, cell -> "cell 16".equals(cell.getName()));
  }

  @Test
  void aFileIsOpenedAndItsLoopFreezesNothing(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("mine.pl");
    Files.writeString(
        file,
        "plan('My corner', 3, 3) :- cell(3, 3, e).\nplan(_, _, _) :- between(1, inf, _), fail.\n");
    press("Open a strategy…");
    JFileChooser chooser = await(JFileChooser.class, any -> true);
    SwingUtilities.invokeLater(
        () -> {
          chooser.setSelectedFile(file.toFile());
          chooser.approveSelection();
        });
    await(TracePane.class, trace -> trace.getText().contains("Cell 9: My corner"));

    press("cell 1");
    awaitStatus("X is thinking…");
    press("Undo");
    awaitStatus("Your move");
    awaitMoves(1);
  }

  @Test
  void theMindPanelShowsTheLastMoveAndThenTheOneThatIsSelected() throws Exception {
    press("cell 2");
    await(MindPane.class, mind -> mind.getText().contains("Taking a corner: chosen"));
    await(MindPane.class, mind -> mind.getText().contains("+cell(1,2,o)"));

    KeyStroke up = KeyStroke.getKeyStroke(KeyEvent.VK_UP, 0);
    work("Trace", TracePane.class, trace -> trace.getActionForKeyStroke(up).actionPerformed(null));
    await(MindPane.class, mind -> mind.getText().contains("No agent made this move"));
    work("Trace", TracePane.class, trace -> trace.getActionForKeyStroke(up).actionPerformed(null));
    await(MindPane.class, mind -> mind.getText().startsWith("The mind of X at move 1"));
    await(MindPane.class, mind -> mind.getText().contains("Taking the centre: chosen"));
  }

  @Test
  void withTiesVariedAnAgentTakesMoreThanOneCorner() throws Exception {
    press("Vary ties");
    Set<String> answers = new HashSet<>();
    while (answers.size() < 2) {
      press("cell 2");
      awaitMoves(3);
      answers.add(await(TracePane.class, any -> true).getText());
      press("New game");
      awaitMoves(1);
    }
    assertThat(answers).allMatch(trace -> trace.endsWith(": Taking a corner\n"));
  }

  private void press(String name) throws Exception {
    work(name, AbstractButton.class, button -> button.doClick(0));
  }

  private <T> void work(String name, Class<T> type, Consumer<T> action) throws Exception {
    T control = type.cast(await(Component.class, found -> name.equals(found.getName())));
    SwingUtilities.invokeLater(() -> action.accept(control));
  }

  private void awaitStatus(String text) throws Exception {
    await(JLabel.class, label -> text.equals(label.getText()));
  }

  private void awaitMoves(int count) throws Exception {
    Predicate<String> isMove = line -> line.matches("[XO] +Cell \\d+.*");
    await(JTextComponent.class, trace -> trace.getText().lines().filter(isMove).count() == count);
  }

  private <T> T await(Class<T> type, Predicate<T> wanted) throws Exception {
    Callable<Optional<T>> search =
        () ->
            Arrays.stream(Window.getWindows())
                .flatMap(WindowIT::withDescendants)
                .filter(component -> component.isShowing() && type.isInstance(component))
                .map(type::cast)
                .filter(wanted)
                .findFirst();
    while (true) {
      assertThat(command).as("the command").isNotDone();
      FutureTask<Optional<T>> found = new FutureTask<>(search);
      SwingUtilities.invokeLater(found);
      if (found.get().isPresent()) {
        return found.get().orElseThrow();
      }
      Thread.sleep(25);
    }
  }

  private static Stream<Component> withDescendants(Component component) {
    Component[] children =
        component instanceof Container parent ? parent.getComponents() : new Component[0];
    return Stream.concat(
        Stream.of(component), Arrays.stream(children).flatMap(WindowIT::withDescendants));
  }
}
