package com.example.boot;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.textcoherence.Coherence;

/** Prints the score of its argument. With {@code -Dpool=true} a common-pool thread does it all. */
@SpringBootApplication
public class Application {
  public static void main(String[] args) {
    SpringApplication.run(Application.class, args);
  }

  @Bean
  CommandLineRunner score() {
    return args -> {
      FutureTask<Object> score = new FutureTask<>(() -> Coherence.create().score(args[0]));
      if (Boolean.getBoolean("pool")) {
        // The context class loader of these threads cannot see into the application's jar.
        ForkJoinPool.commonPool().execute(score);
      } else {
        score.run();
      }
      System.out.println(score.get());
    };
  }
}
