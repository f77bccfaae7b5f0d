"""Reads a site's real Flower."""

import httpx

from tests.support.waiting import is_listening


class Flower:
    def __init__(self, site):
        self.url = f"http://127.0.0.1:{site.flower_port}"

    @classmethod
    def start(cls, site):
        site.wait_for(site.start("flower"), lambda: is_listening(site.flower_port), "Flower")
        return cls(site)

    def request(self, path, method="GET", **options):
        return httpx.request(method, self.url + path, trust_env=False, verify=False, timeout=60, **options)

    def page(self, path):
        return self.request(path).raise_for_status().text

    def api(self, path, **query):
        return self.request(f"/api/{path}", params=query).raise_for_status().json()

    def tasks(self, name, state):
        return list(self.api("tasks", taskname=name, state=state).values())

    def queues(self):
        return {queue["name"]: queue for queue in self.api("queues/length")["active_queues"]}
