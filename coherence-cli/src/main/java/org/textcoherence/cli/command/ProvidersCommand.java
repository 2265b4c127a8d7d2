package org.textcoherence.cli.command;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.PluginException;
import org.textcoherence.api.Settings;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.model.Model;
import org.textcoherence.spi.ModelProvider;
import org.textcoherence.support.discovery.Plugin;
import org.textcoherence.support.discovery.Providers;
import org.textcoherence.support.discovery.StageKind;
import org.textcoherence.text.Limits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "List the models, and the stages with their settings.",
    description =
        "Choose a stage with --parser, --coref, --roles, --features or --ranker, and change a"
            + " setting with --set KEY=VALUE. A plugin that fails to load is reported with its jar"
            + " and the cause.",
    footer = {"  coherence providers", "  coherence providers --plugins my-plugins"})
final class ProvidersCommand extends Subcommand {
  private static final String MODEL = "model";

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
  String format = "table";

  @Mixin PluginFlags plugins = new PluginFlags();

  private String lastKind = "";

  @Override
  int run() throws IOException {
    Printer<Item> printer =
        switch (format) {
          case "table" -> this::printTable;
          case "jsonl" ->
              new JsonLinesPrinter<>(
                  console, item -> item.fields().with("settings", item.settings.asMap()));
          case "csv" ->
              new CsvPrinter<>(
                  console,
                  List.of("kind", "description", "settings"),
                  item -> List.of(item.fields().with("settings", item.settingsText())));
          default -> throw unknownFormat(format, "table, jsonl or csv");
        };
    ClassLoader loader = plugins.loader(List.of());
    Providers providers = Providers.discover(loader);
    printer.start();
    for (String name : modelNames(loader)) {
      printer.print(name, new Item(MODEL, describeModel(name, loader), Settings.none()));
    }
    for (StageKind<?> kind : StageKind.all()) {
      for (Plugin<?> plugin : providers.list(kind)) {
        printer.print(
            plugin.id(), new Item(kind.toString(), plugin.description(), plugin.defaults()));
      }
      reportFaults(providers, kind);
    }
    for (BackEnd backEnd : BackEnd.values()) {
      if (format.equals("table") && backEnd.awaitsFetching(loader)) {
        console.printLine("\n%s are fetched on first use.", backEnd.offer());
      }
    }
    return Commands.DONE;
  }

  /** Returns the bundled models, and then those that plugins ship. */
  private Set<String> modelNames(ClassLoader loader) {
    Set<String> names = new LinkedHashSet<>(Model.bundledNames());
    try {
      ServiceLoader.load(ModelProvider.class, loader).stream()
          .map(provider -> provider.get().id())
          .sorted()
          .forEachOrdered(names::add);
    } catch (ServiceConfigurationError | LinkageError e) {
      console.say("A plugin's model failed to load: " + e.getMessage() + ". Fix or remove its jar");
    }
    return names;
  }

  private static String describeModel(String name, ClassLoader loader) {
    try {
      Model model = Model.named(name, Limits.defaults(), loader);
      String features = "Features: " + String.join(", ", model.recipe().features());
      String description = model.provenance().getOrDefault("description", features);
      return name.equals(Model.bundledNames().get(0)) ? "(default) " + description : description;
    } catch (ModelFileException | PluginException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private void reportFaults(Providers providers, StageKind<?> kind) {
    providers.failures(kind).forEach(console::say);
    for (String id : providers.list(kind).stream().map(Plugin::id).distinct().toList()) {
      try {
        providers.find(kind, id);
      } catch (PluginException shared) {
        console.say(String.valueOf(shared.getMessage()));
      }
    }
  }

  private void printTable(String id, Item item) throws IOException {
    if (!item.kind.equals(lastKind)) {
      String heading = Ascii.toUpperCase(item.kind.charAt(0)) + item.kind.substring(1) + "s";
      console.printLine("%s%s", lastKind.isEmpty() ? "" : "\n", heading);
      lastKind = item.kind;
    }
    console.printLine("  %-12s %s", Printable.oneLine(id), Printable.oneLine(item.description));
    if (!item.settings.asMap().isEmpty()) {
      console.printLine("  %-12s   %s", "", Printable.oneLine(item.settingsText()));
    }
  }

  private record Item(String kind, String description, Settings settings) {
    Fields fields() {
      return Fields.of("kind", kind).with("description", description);
    }

    String settingsText() {
      return settings.asMap().entrySet().stream().map(Object::toString).collect(joining(" "));
    }
  }
}
