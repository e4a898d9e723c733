export const SLACK_ROUTES = {
  events: "/slack/events",
  install: "/slack/install",
  redirect: "/slack/oauth_redirect",
};
export const SHORTCUT_ID = "check_post";

export const BOT_SCOPES = [
  "app_mentions:read",
  "chat:write",
  "chat:write.public",
  "commands",
  "files:read",
  "files:write",
  "im:history",
  "im:write",
  "pins:write",
  "users:read",
];
