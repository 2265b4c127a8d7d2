package com.example.consumer;

import org.textcoherence.Coherence;

/** Prints the score of its argument. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.out.println(Coherence.create().score(args[0]));
  }
}
