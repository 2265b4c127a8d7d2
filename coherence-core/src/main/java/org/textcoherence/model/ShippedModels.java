package org.textcoherence.model;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.textcoherence.api.PluginException;
import org.textcoherence.spi.ModelProvider;
import org.textcoherence.text.Limits;

/** The models that plugins ship, by name. */
final class ShippedModels {
  private final ListMultimap<String, ModelProvider> providers =
      MultimapBuilder.treeKeys().arrayListValues().build();

  ShippedModels(ClassLoader loader) {
    try {
      ServiceLoader.load(ModelProvider.class, loader)
          .forEach(each -> providers.put(each.id(), each));
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new PluginException(
          "A plugin's model failed to load: " + e.getMessage() + ". Fix or remove its jar", e);
    }
  }

  Set<String> names() {
    return providers.keySet();
  }

  Optional<Model> find(String name, Limits limits) {
    List<ModelProvider> matches = providers.get(name);
    if (matches.size() > 1) {
      List<String> classes =
          matches.stream().map(each -> each.getClass().getName()).sorted().toList();
      throw new PluginException(
          "More than one model has the name '" + name + "': " + classes + ". Keep only one");
    }
    return matches.stream().findFirst().map(only -> ModelFile.read(only::open, name, limits));
  }
}
