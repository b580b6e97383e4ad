CREATE TABLE `account_links` (
	`hash` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`purpose` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `two_factors` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`secret` text NOT NULL,
	`backup_codes` text NOT NULL,
	`verified` integer,
	`failed_verification_count` integer,
	`locked_until` integer,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `two_factors_by_user` ON `two_factors` (`user_id`);--> statement-breakpoint
CREATE TABLE `guest_waits` (
	`team_id` text NOT NULL,
	`subject_id` text NOT NULL,
	`topic` text NOT NULL,
	`guest_id` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`subject_id`, `topic`, `guest_id`),
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `model_connections` (
	`team_id` text PRIMARY KEY NOT NULL,
	`api` text NOT NULL,
	`url` text NOT NULL,
	`model` text NOT NULL,
	`encrypted_key` text,
	`jobs` text NOT NULL,
	`monthly_tokens` integer NOT NULL,
	`timeout_seconds` integer NOT NULL,
	`version` integer NOT NULL,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `model_proposals` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text GENERATED ALWAYS AS ('MP-' || number) STORED NOT NULL,
	`created_at` text NOT NULL,
	`team_id` text NOT NULL,
	`kind` text NOT NULL,
	`tokens` integer NOT NULL,
	`subject_id` text NOT NULL,
	`page_id` text NOT NULL,
	`model` text NOT NULL,
	`prompt_version` text NOT NULL,
	`input_hash` text NOT NULL,
	`failure` text,
	`said` text,
	`reply` text,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `model_proposals_id_unique` ON `model_proposals` (`id`);--> statement-breakpoint
CREATE INDEX `model_proposals_by_time` ON `model_proposals` (`team_id`,`created_at`,`kind`,`tokens`);--> statement-breakpoint
CREATE INDEX `model_proposals_by_page` ON `model_proposals` (`page_id`);--> statement-breakpoint
CREATE INDEX `model_proposals_by_input` ON `model_proposals` (`input_hash`);--> statement-breakpoint
ALTER TABLE `users` ADD `two_factor_enabled` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `disabled_at` text;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `paused_until` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `content` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `content_commit` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `review_blocked_by` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `review_wanted` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tasks` ADD `provisional_floor` text;--> statement-breakpoint
ALTER TABLE `check_reviews` ADD `own_work` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `check_runs` ADD `holds_merge` integer DEFAULT false NOT NULL;