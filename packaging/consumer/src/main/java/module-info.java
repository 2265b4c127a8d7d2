/** Names no parser: the module system finds it as a service. */
module com.example.consumer {
  requires org.textcoherence.core;
}
