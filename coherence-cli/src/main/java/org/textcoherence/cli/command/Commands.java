package org.textcoherence.cli.command;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.StandardOutput.ClosedPipeException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Picks the command, runs it, and turns its failure into a message and an exit status. */
@Command(
    name = "coherence",
    synopsisSubcommandLabel = "COMMAND",
    description = "Measures how well a text's sentences hang together.",
    commandListHeading = "%nCommands:%n",
    footer = {
      "",
      "Start with:",
      "  coherence check samples/answer.md",
      "  coherence score samples/heat-pump.txt",
      "  coherence explain samples/broken-flow.txt",
      "  coherence rank samples/drafts.jsonl",
      "",
      "'coherence COMMAND --help' explains a command. The exit status is 0 when done,",
      "1 if some input failed or did not pass 'check', and 2 on wrong usage."
    })
public final class Commands {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG_USAGE = 2;
  static final String OUT_OF_MEMORY =
      "out of memory; give Java more, as with JAVA_OPTS=-Xmx4g, or use fewer --threads";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = 1000,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Commands() {}

  /** Runs a command line, and returns its exit status. */
  public static int run(Console console, String... arguments) {
    boolean asksForHelp = arguments.length > 0 && arguments[0].equals("help");
    String[] given = asksForHelp ? helpFor(arguments) : arguments;
    PrintWriter help = new PrintWriter(console.out());
    try {
      return commandLine(console, given).setOut(help).execute(given);
    } catch (OutOfMemoryError e) {
      console.say(OUT_OF_MEMORY);
      return FAILED;
    } finally {
      help.flush();
      console.err().flush();
    }
  }

  private static String[] helpFor(String[] arguments) {
    return Stream.concat(Arrays.stream(arguments).skip(1), Stream.of("--help"))
        .toArray(String[]::new);
  }

  private static CommandLine commandLine(Console console, String[] arguments) {
    Map<String, Subcommand> commands = commands();
    // Reading a command's annotations takes time, so only the one that is asked for is added.
    if (arguments.length > 0 && commands.containsKey(arguments[0])) {
      commands.keySet().retainAll(Set.of(arguments[0]));
    }
    CommandLine root = new CommandLine(new Commands());
    commands.values().forEach(command -> command.console = console);
    commands.forEach(root::addSubcommand);
    String version = requireNonNullElse(Commands.class.getPackage().getImplementationVersion(), "");
    root.getCommandSpec().version(("coherence " + version).strip());
    return root.setErr(console.err())
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpLongOptionsMaxWidth(24)
        .setParameterExceptionHandler((e, unused) -> wrongUsage(console, e))
        .setExecutionExceptionHandler((e, command, parsed) -> failure(console, e));
  }

  private static Map<String, Subcommand> commands() {
    Map<String, Subcommand> commands = new LinkedHashMap<>();
    commands.put("check", new CheckCommand());
    commands.put("score", new ScoreCommand());
    commands.put("filter", new FilterCommand());
    commands.put("rank", new RankCommand());
    commands.put("explain", new ExplainCommand());
    commands.put("segment", new SegmentCommand());
    commands.put("order", new OrderCommand());
    commands.put("grid", new GridCommand());
    commands.put("parse", new ParseCommand());
    commands.put("features", new FeaturesCommand());
    commands.put("train", new TrainCommand());
    commands.put("evaluate", new EvaluateCommand());
    commands.put("lsa", new LsaCommand());
    commands.put("providers", new ProvidersCommand());
    return commands;
  }

  private static int wrongUsage(Console console, ParameterException e) {
    CommandLine command = e.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(console.err());
      return WRONG_USAGE;
    }
    console.say(String.valueOf(e.getMessage()));
    CommandLine.UnmatchedArgumentException.printSuggestions(e, console.err());
    console.say("see '" + command.getCommandSpec().qualifiedName() + " --help'");
    return WRONG_USAGE;
  }

  private static int failure(Console console, Exception thrown) throws Exception {
    Exception e =
        thrown instanceof UncheckedIOException wrapper
            ? requireNonNull(wrapper.getCause())
            : thrown;
    if (e instanceof ClosedPipeException) {
      return DONE;
    } else if (e instanceof CoherenceException || e instanceof IOException) {
      console.say(String.valueOf(e.getMessage()));
      return e instanceof ConfigurationException ? WRONG_USAGE : FAILED;
    }
    // Anything else is a bug, and its stack trace belongs in the report.
    throw thrown;
  }
}
