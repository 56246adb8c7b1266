#include "support/file_server.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria::test {

FileServer::FileServer(std::filesystem::path root)
    : root_(std::move(root)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    inet_pton(AF_INET, "127.0.0.1", &address.sin_addr);
    socklen_t size = sizeof address;
    sockaddr* const any = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_.get(), any, size) != 0 || listen(listener_.get(), 8) != 0 ||
        getsockname(listener_.get(), any, &size) != 0)
        throw Failure("cannot listen on the loopback address");
    url_ = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::thread([this] {
        for (int connection = 0; (connection = accept(listener_.get(), nullptr, nullptr)) >= 0;)
            answer(FileHandle(connection).get());
    });
}

FileServer::~FileServer() {
    shutdown(listener_.get(), SHUT_RDWR);
    thread_.join();
}

void FileServer::answer(int connection) {
    std::string request;
    while (!request.ends_with("\r\n\r\n")) {
        std::array<char, 1024> part{};
        const ssize_t size = recv(connection, part.data(), part.size(), 0);
        if (size <= 0) return;
        request.append(part.data(), size);
    }
    ++requests_;
    const std::filesystem::path file = root_ / split(request, ' ').at(1).substr(1);
    const std::string body = is_regular_file(file) ? read_file(file) : "";
    const std::string reply =
        fmt::format("HTTP/1.1 {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
                    is_regular_file(file) ? "200 OK" : "404 Not Found", body.size(), body);
    send(connection, reply.data(), reply.size(), MSG_NOSIGNAL);
}

}  // namespace scoria::test
