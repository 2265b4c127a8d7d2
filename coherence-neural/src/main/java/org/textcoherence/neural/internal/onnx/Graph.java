package org.textcoherence.neural.internal.onnx;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Builds an ONNX model. Each method adds a value and returns its name. The field numbers are those
 * of onnx.proto.
 */
public final class Graph {
  /** Starts the name of an operator that is ONNX Runtime's own. */
  public static final String RUNTIME = "com.microsoft.";

  private final Message graph = new Message().text(2, "graph");
  private int values;

  /** Declares an input of any shape. */
  public String input(String name, ElementType type) {
    graph.message(11, valueInfo(name, type));
    return name;
  }

  /** Declares an output of floats. */
  public void output(String value) {
    graph.message(12, valueInfo(value, ElementType.FLOAT));
  }

  /** Adds a constant matrix. */
  public String matrix(int rows, int columns, float[] elements) {
    ByteBuffer raw = ByteBuffer.allocate(elements.length * Float.BYTES);
    raw.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(elements);
    String name = newName();
    graph.message(5, tensor(name, ElementType.FLOAT, List.of(rows, columns)).bytes(9, raw.array()));
    return name;
  }

  /** Adds a constant that the engine reads from a file and widens to floats, once. */
  public String stored(ElementType type, List<Integer> shape, String file, long at, long bytes) {
    String name = newName();
    graph.message(
        5,
        tensor(name, type, shape)
            .message(13, new Message().text(1, "location").text(2, file))
            .message(13, new Message().text(1, "offset").text(2, Long.toString(at)))
            .message(13, new Message().text(1, "length").text(2, Long.toString(bytes)))
            .integer(14, 1));
    return type == ElementType.FLOAT
        ? name
        : apply("Cast", Map.of("to", ElementType.FLOAT.code), name);
  }

  /** Applies an operator that has no attributes. */
  public String apply(String operator, String... inputs) {
    return apply(operator, Map.of(), inputs);
  }

  /** Applies an operator whose attributes are integers or floats. */
  public String apply(String operator, Map<String, Number> attributes, String... inputs) {
    return firstOf(1, operator, attributes, inputs);
  }

  /** Applies an operator that has several outputs. An input that is left out is "". */
  public String firstOf(
      int outputs, String operator, Map<String, Number> attributes, String... inputs) {
    Message node = new Message();
    for (String input : inputs) {
      node.text(1, input);
    }
    String first = newName();
    node.text(2, first);
    for (int more = 1; more < outputs; more++) {
      node.text(2, newName());
    }
    int dot = operator.lastIndexOf('.');
    node.text(4, operator.substring(dot + 1)).text(7, operator.substring(0, Math.max(dot, 0)));
    new TreeMap<>(attributes).forEach((name, value) -> node.message(5, attribute(name, value)));
    graph.message(1, node);
    return first;
  }

  byte[] toModel() {
    return new Message()
        .integer(1, 8)
        .message(7, graph)
        .message(8, new Message().text(1, "").integer(2, 17))
        .message(8, new Message().text(1, "com.microsoft").integer(2, 1))
        .toByteArray();
  }

  private String newName() {
    return "v" + values++;
  }

  private static Message attribute(String name, Number value) {
    Message attribute = new Message().text(1, name);
    return value instanceof Float real
        ? attribute.real(2, real).integer(20, 1)
        : attribute.integer(3, value.longValue()).integer(20, 2);
  }

  private static Message tensor(String name, ElementType type, List<Integer> shape) {
    Message tensor = new Message();
    shape.forEach(size -> tensor.integer(1, size));
    return tensor.integer(2, type.code).text(8, name);
  }

  private static Message valueInfo(String name, ElementType type) {
    Message tensorType = new Message().integer(1, type.code);
    return new Message().text(1, name).message(2, new Message().message(1, tensorType));
  }
}
