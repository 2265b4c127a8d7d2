package org.textcoherence.neural.internal.llama;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The tokens of one pass. Passages that start alike share nodes, and a node sees only its
 * ancestors, so each passage reads as if it were alone and nothing is padded.
 */
final class PrefixTree {
  private static final int ROOT = -1;
  private static final float HIDDEN = -1e30f;

  private record Node(int parent, int token) {}

  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> indices = new HashMap<>();

  /** Adds the first tokens of a passage, and returns the node of each. */
  int[] add(int[] tokens, int count) {
    int[] path = new int[count];
    for (int i = 0; i < count; i++) {
      Node node = new Node(i == 0 ? ROOT : path[i - 1], tokens[i]);
      path[i] = indices.computeIfAbsent(node, unused -> nodes.size());
      if (path[i] == nodes.size()) {
        nodes.add(node);
      }
    }
    return path;
  }

  /** Returns how many of a passage's first tokens the tree has already. */
  int shared(int[] tokens, int count) {
    Integer node = ROOT;
    int depth = 0;
    while (depth < count && (node = indices.get(new Node(node, tokens[depth]))) != null) {
      depth++;
    }
    return depth;
  }

  int size() {
    return nodes.size();
  }

  int[] tokens() {
    return nodes.stream().mapToInt(Node::token).toArray();
  }

  long[] positions() {
    long[] depths = new long[size()];
    for (int i = 0; i < size(); i++) {
      int parent = nodes.get(i).parent();
      depths[i] = parent == ROOT ? 0 : depths[parent] + 1;
    }
    return depths;
  }

  /** Returns, row by row, what attention adds to its scores: 0 for a node and its ancestors. */
  float[] mask() {
    float[] mask = new float[size() * size()];
    Arrays.fill(mask, HIDDEN);
    for (int i = 0; i < size(); i++) {
      for (int seen = i; seen != ROOT; seen = nodes.get(seen).parent()) {
        mask[i * size() + seen] = 0;
      }
    }
    return mask;
  }
}
