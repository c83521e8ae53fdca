package org.languagetool.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.languagetool.DetectedLanguage;
import org.languagetool.JLanguageTool;
import org.languagetool.Language;
import org.languagetool.Languages;
import org.languagetool.tools.RuleMatchesAsJsonSerializer;

/**
 * The real LanguageTool behind the three paths that language-tool-python calls, on loopback.
 *
 * <p>The ltex-ls package has LanguageTool's rules but not its server. This class takes the
 * server's name and its "-p PORT", so that the library can also start it as it would the real one.
 */
public final class HTTPServer {
  public static void main(String[] arguments) throws IOException {
    int port = Integer.parseInt(arguments[1]);
    Map<Language, JLanguageTool> tools = new HashMap<>();
    StringJoiner languages = new StringJoiner(",", "[", "]");
    for (Language one : Languages.get()) {
      String form = "{\"code\":\"%s\",\"longCode\":\"%s\"}";
      languages.add(form.formatted(one.getShortCode(), one.getShortCodeWithCountryAndVariant()));
    }
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
    server.createContext("/v2/healthcheck", request -> reply(request, "OK"));
    server.createContext("/v2/languages", request -> reply(request, languages.toString()));
    server.createContext(
        "/v2/check",
        request -> {
          Map<String, String> form = form(request);
          String text = form.get("text");
          Language asked = Languages.getLanguageForShortCode(form.get("language"));
          JLanguageTool tool = tools.computeIfAbsent(asked, JLanguageTool::new);
          DetectedLanguage language = new DetectedLanguage(asked, asked);
          reply(
              request,
              new RuleMatchesAsJsonSerializer().ruleMatchesToJson(tool.check(text), text, 40, language));
        });
    server.start();
    System.out.println(server.getAddress().getPort());
  }

  private static Map<String, String> form(HttpExchange request) throws IOException {
    Map<String, String> fields = new HashMap<>();
    for (String field : new String(request.getRequestBody().readAllBytes(), UTF_8).split("&")) {
      String[] parts = field.split("=", 2);
      fields.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
    }
    return fields;
  }

  private static void reply(HttpExchange request, String body) throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    request.sendResponseHeaders(200, bytes.length);
    request.getResponseBody().write(bytes);
    request.close();
  }
}
